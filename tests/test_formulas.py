import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench import formulas
from lwcbench.analysis.power import rms

POSITIVE = st.floats(1e-3, 1e6)


@pytest.mark.parametrize(
    ("cpb", "rom", "ram", "energy", "published"),
    [(2531, 2648, 153, 1099.30, 0.1217), (2158, 1936, 263, 950.55, 0.1980)],
)
def test_erank_gives_the_papers_values(cpb, rom, ram, energy, published):
    assert formulas.erank(cpb, rom, ram, energy) == pytest.approx(published, abs=5e-5)


@given(
    st.lists(st.integers(0, 1023), min_size=1), st.floats(-6, 56), POSITIVE, st.integers(1, 9**9)
)
def test_energy_is_equations_1_to_4_sample_by_sample(codes, gain_db, shunt_ohms, cycles):
    volts = (np.array(codes) / 1024 - 0.5) * 1.1 / 10 ** (gain_db / 20)
    watts = volts / shunt_ohms * 3.3
    joules = np.sqrt(np.mean(watts**2)) * cycles / 7e6

    trace_rms, gain = rms(np.array(codes, np.uint16), 1024), formulas.linear_gain(gain_db)
    power_mw = formulas.power_mw(trace_rms, gain, 1.1, shunt_ohms, 3.3)
    assert formulas.energy_nj(power_mw, cycles, 7e6) == pytest.approx(joules * 1e9)


@given(POSITIVE, POSITIVE, POSITIVE, POSITIVE)
def test_a_byte_of_ram_weighs_two_of_rom(cpb, rom, ram, energy):
    assert formulas.erank(cpb, rom + 2, ram, energy) == pytest.approx(
        formulas.erank(cpb, rom, ram + 1, energy)
    )


def test_the_interval_uses_students_t():
    assert formulas.confidence_95(10**0.5, 10) == pytest.approx(2.262, abs=5e-4)
    assert formulas.confidence_95(2**0.5, 2) == pytest.approx(12.706, abs=5e-4)
