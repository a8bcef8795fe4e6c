"""The INA219 and the power meter, against a fake at the level of registers with a known load."""

import errno
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from lwcbench.bench.instruments import ina219, power_meter
from lwcbench.bench.protocol.harness import Lap
from lwcbench.errors import BenchFault
from lwcbench.model.wiring import Sensor
from tests.support import builds, native
from tests.support.builds import DIGEST, MESSAGE

SENSOR = Sensor(bus=1, address=0x40, shunt_ohms=0.1)


def read(sensor=SENSOR):
    with ina219.connect(sensor) as meter:
        return meter.read()


@pytest.mark.parametrize(
    ("volts", "ma", "ohms"), [(5, 40, 0.1), (3.3, 2.5, 10), (12, 3000, 0.1), (5, 2.1, 0.1)]
)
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
        ({"idle_ma": 2}, "no current flows.*up to 2 mA"),  # the data sheet's offset of 200 µV
        ({"idle_ma": -2}, "no current flows"),
        ({"idle_ma": -2.1}, "wired in reverse"),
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
    assert (run.observation.idle_mw, run.observation.loaded_mw) == pytest.approx(
        (1200, 1500), abs=10
    )
    assert 0 < run.observation.noise_mw < 15


class LateHost:
    """A clock, a chip and a sensor in one. The host loses its turn after it asks for a loop."""

    def __init__(self, delay):
        self.now, self.loop_ends, self.delay = 0, 0, delay

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds

    def read(self):
        self.sleep(0.035)
        return ina219.Reading(5, 0.3 if self.now <= self.loop_ends else 0.24)

    def rest(self, meanwhile):
        meanwhile()

    def loop(self, calls, cycles, meanwhile):
        self.loop_ends = self.now + calls / 1000
        self.sleep(self.delay)
        meanwhile()
        return Lap(calls * 1_000_000, 0)

    def refill(self):
        pass


@pytest.mark.parametrize("delay", [0, 0.3, 0.6])
def test_a_reading_after_the_end_of_the_loop_is_not_counted(monkeypatch, delay):
    host = LateHost(delay)
    monkeypatch.setattr(power_meter, "time", host)
    monkeypatch.setattr(ina219, "connect", lambda _: nullcontext(host))
    device = SimpleNamespace(harness=host, clock_hz=1e6)
    draw = power_meter.PowerMeter(device, SENSOR).observe(lambda: None, 1000, None)
    assert (draw.idle_mw, draw.loaded_mw) == pytest.approx((1200, 1500))


def test_a_difference_that_is_lost_in_the_noise_never_becomes_a_number(desk, tmp_path, monkeypatch):
    monkeypatch.setattr(power_meter, "MOST_ROUNDS", 2)
    desk.set_sensor(processes=str(tmp_path), idle_ma=240, more_ma=0.2, noise_ma=5)
    image = builds.esch(tmp_path / "build", native.HOST)
    with (
        native.process(image, SENSOR) as bench,
        pytest.raises(BenchFault, match="lost in the noise"),
    ):
        builds.measure(bench, MESSAGE, DIGEST)
