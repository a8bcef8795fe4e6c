"""The INA219 and the power meter, against a fake at the level of registers with a known load."""

import errno

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from lwcbench.instruments import ina219, power_meter
from lwcbench.model.errors import BenchFault
from lwcbench.model.wiring import Sensor
from tests.support import builds, native
from tests.support.builds import DIGEST, MESSAGE

SENSOR = Sensor(bus=1, address=0x40, shunt_ohms=0.1)


def read(sensor=SENSOR):
    with ina219.connect(sensor) as meter:
        return meter.read()


@pytest.mark.parametrize(("volts", "ma", "ohms"), [(5, 40, 0.1), (3.3, 2.5, 10), (12, 3000, 0.1)])
def test_a_known_load_is_read(desk, volts, ma, ohms):
    desk.set_sensor(volts=volts, idle_ma=ma, ohms=ohms)
    assert read(SENSOR.model_copy(update={"shunt_ohms": ohms})).mw == pytest.approx(volts * ma)


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        (None, "no such bus; enable I2C"),
        ({"address": 0x44}, "does not answer.*check SDA"),
        ({"errno": errno.EACCES}, "no permission.*usermod"),
        ({"errno": errno.EBUSY}, "the kernel's driver holds it"),
        ({"after_reset": 0x4127}, "is no INA219"),  # an INA226
        ({"stuck": True}, "never finishes"),
        ({"idle_ma": 3500}, "overflows, at 3.2 A or more.*smaller shunt"),
        ({"idle_ma": -40}, "reads -40.0 mA, so it is wired in reverse"),
        ({"idle_ma": 0}, "no current flows"),
        ({"volts": 0}, "only 0.00 V.*ground"),
    ],
)
def test_a_fault_gets_its_cause_and_its_remedy(desk, facts, message):
    if facts:
        desk.set_sensor(**facts)
    with pytest.raises(BenchFault, match=message):
        read()


READINGS = st.lists(st.integers(0, 5000).map(float), min_size=3, max_size=20, unique=True)


@given(READINGS, READINGS)
def test_the_noise_is_that_of_welchs_test(first, second):
    low, high = stats.ttest_ind(first, second, equal_var=False).confidence_interval(0.95)
    assert power_meter.noise_of_difference(first, second) == pytest.approx((high - low) / 2)


def test_the_power_of_a_busy_process_is_the_known_load(desk, tmp_path):
    desk.set_sensor(processes=str(tmp_path), idle_ma=240, more_ma=60, noise_ma=1)
    with native.process(builds.esch(tmp_path / "build", native.HOST), SENSOR) as bench:
        run = builds.measure(bench, MESSAGE, DIGEST)
    assert (run.idle_mw, run.loaded_mw) == pytest.approx((1200, 1500), abs=10)
    assert 0 < run.noise_mw < 15


def test_a_difference_that_is_lost_in_the_noise_never_becomes_a_number(desk, tmp_path, monkeypatch):
    monkeypatch.setattr(power_meter, "MOST_ROUNDS", 2)
    desk.set_sensor(processes=str(tmp_path), idle_ma=240, more_ma=0.2, noise_ma=5)
    image = builds.esch(tmp_path / "build", native.HOST)
    with (
        native.process(image, SENSOR) as bench,
        pytest.raises(BenchFault, match="lost in the noise"),
    ):
        builds.measure(bench, MESSAGE, DIGEST)
