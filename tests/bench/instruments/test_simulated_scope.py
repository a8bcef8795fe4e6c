"""The simulated traces."""

import numpy as np
import pytest

from lwcbench.errors import BenchFault
from lwcbench.model import scopes
from lwcbench.model.scopes import Window
from tests.support import builds


def test_gain_steps_are_the_lites():
    assert scopes.lite_gain_db(25) == pytest.approx(24.836, abs=5e-4)
    assert scopes.lite_gain_db(5) == pytest.approx(5.10, abs=5e-3)


def record(bench, window, seed=1, gain_db=25):
    bench.instrument.set_gain(gain_db)
    bench.device.harness.load(builds.hashing(b"abc"))
    bench.instrument.arm(window, seed)
    bench.device.harness.cycles()
    return np.array(bench.instrument.collect().codes) / 1024 - 0.5


def test_a_trace_resembles_the_real_one(boot, esch):
    """The real figures are from NewAE's test logs; see docs/benches/simulator.md."""
    bench = boot(esch)
    first, again, other = (record(bench, Window(0, 1, 24_400), seed) for seed in (1, 1, 2))
    assert np.sqrt(np.mean(first**2)) == pytest.approx(0.120, rel=0.15)
    phases = first.reshape(-1, 4).mean(axis=0)
    assert phases == pytest.approx([0.106, -0.144, -0.006, -0.025], abs=0.01)
    assert np.sqrt(np.mean((first - other) ** 2)) == pytest.approx(0.013, rel=0.1)
    assert np.array_equal(first[1000:], again[1000:])


def test_gain_scales_the_trace(boot, esch):
    bench = boot(esch)
    loud, quiet = (record(bench, Window(0, 1, 8000), gain_db=db).std() for db in (24.836, 5.10))
    assert loud / quiet == pytest.approx(17.45 / 1.80, rel=0.02)


def test_offset_and_decimation_pick_samples_of_one_signal(boot, esch):
    bench = boot(esch)
    whole, picked = record(bench, Window(0, 1, 24_400)), record(bench, Window(9001, 7, 2000), 2)
    assert np.std(whole[9001::7][:2000] - picked) < 0.015  # the noise of two traces


def test_the_trace_follows_what_the_cpu_does(boot, tmp_path):
    body = ".rept 300; nop; .endr; .rept 100; push r0; pop r0; .endr"
    trace = record(boot(builds.hash_in_assembly(tmp_path, body)), Window(0, 1, 2400)).reshape(-1, 4)
    assert trace[450:600].std(axis=0).mean() > 1.5 * trace[200:300].std(axis=0).mean()


@pytest.mark.parametrize("window", [Window(0, 1, 24_574), Window(0, 8193, 10), Window(0, 0, 10)])
def test_the_lites_limits_hold(boot, esch, window):
    with pytest.raises(BenchFault, match="no such window"):
        boot(esch).instrument.arm(window, 0)


def test_stitching_agrees_with_decimation(boot, esch):
    bench = boot(esch)
    short, full = (builds.measure(bench, b"abc", mode=mode) for mode in ("decimate", "stitch"))
    assert len(full.trace.codes) == full.trace.trig_count == short.trace.trig_count
    assert 0 < full.trace.trig_count - 4 * full.cycles < 4 * 200
    assert short.trace.codes.std() == pytest.approx(full.trace.codes.std(), rel=0.02)


def test_instructions_are_counted_without_the_meter(boot, tmp_path):
    bench = boot(builds.hash_in_assembly(tmp_path, "ldi r18, 200; 1: dec r18; brne 1b"))
    run = builds.measure(bench, expected=bytes(32))
    assert (run.time.instructions, run.cycles) == (1 + 2 * 200, 1 + 3 * 200 - 1)


def test_a_clipped_trace_is_refused(boot, esch):
    with pytest.raises(BenchFault, match=r"clipped.*lower gain_db"):
        builds.measure(boot(esch), gain_db=40)
