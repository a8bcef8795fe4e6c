"""Measuring a call's power with a slow meter: the power in a loop of calls, less that at rest."""

import math
import statistics
import time

from lwcbench.bench.devices.device import Device
from lwcbench.bench.instruments import ina219
from lwcbench.bench.instruments.instrument import Instrument, Pulse, Seeds, TimedCall
from lwcbench.errors import BenchFault
from lwcbench.model import EnergySource, Plan, Settings
from lwcbench.model.runs import Draw, Observation
from lwcbench.model.wiring import Sensor

WINDOW_SECONDS = 0.6  # in which it reads, at rest and then in the loop
SETTLING_SECONDS = 0.1  # for the request to arrive, and the supply's capacitors to follow
LOOP_MARGIN = 1.3  # so that the loop outlasts the window
MOST_ROUNDS, FEWEST_READINGS = 4, 4
CLEAR = 2  # a difference must be this many times its noise
MOST_CALLS = 2**32 - 1


def noise_of_difference(first: list[float], second: list[float]) -> float:
    """Half the width of the 95 % interval of the difference of two means, after Welch."""
    from scipy.special import stdtrit

    shares = [
        (statistics.variance(values) / len(values), len(values)) for values in (first, second)
    ]
    if not (variance := sum(share for share, _ in shares)):
        return 0
    freedom = variance**2 / sum(share**2 / (count - 1) for share, count in shares)
    return float(stdtrit(freedom, 0.975)) * math.sqrt(variance)


def _is_clear(draw: Draw) -> bool:
    return draw.loaded_mw - draw.idle_mw > CLEAR * draw.noise_mw


def _readings(sensor: ina219.Ina219, into: dict[float, float]) -> None:
    """Each power goes under the time at which it was complete."""
    start = time.monotonic()
    time.sleep(SETTLING_SECONDS)
    while time.monotonic() < start + SETTLING_SECONDS + WINDOW_SECONDS:
        mw = sensor.read().mw
        into[time.monotonic()] = mw


class PowerMeter(Instrument):
    energy_source = EnergySource.INA219

    def __init__(self, device: Device, sensor: Sensor) -> None:
        self._device, self._sensor = device, sensor

    def set_up(self, plan: Plan) -> Settings:
        with ina219.connect(self._sensor) as sensor:
            sensor.read()
        usual = self._device.settings(self.energy_source)
        return usual.replaced(shunt_ohms=self._sensor.shunt_ohms)

    def calibrate(self, bare_return: Pulse) -> None:
        bare_return()  # for the chip's own timer; the meter needs nothing of it

    def _at_rest(self, sensor: ina219.Ina219) -> list[float]:
        readings: dict[float, float] = {}
        self._device.harness.rest(lambda: _readings(sensor, readings))
        return list(readings.values())

    def _in_a_loop(self, sensor: ina219.Ina219, call_seconds: float) -> tuple[list[float], float]:
        """The readings that were complete before the loop was, and the time of a call in it."""
        wanted = LOOP_MARGIN * (SETTLING_SECONDS + WINDOW_SECONDS)
        calls = min(math.ceil(wanted / call_seconds), MOST_CALLS)
        cycles = math.ceil(calls * call_seconds * self._device.clock_hz)
        readings: dict[float, float] = {}
        asked_at = time.monotonic()  # the loop cannot start earlier, however late we read
        lap = self._device.harness.loop(calls, cycles, lambda: _readings(sensor, readings))
        seconds = lap.nanoseconds / 1e9 or calls * call_seconds
        return [mw for at, mw in readings.items() if at < asked_at + seconds], seconds / calls

    def observe(self, call: TimedCall, cycles: int, seeds: Seeds) -> Draw:
        """Rests and loops take turns until their difference is clear."""
        timed_seconds = max(cycles, 1) / self._device.clock_hz
        idle: list[float] = []
        loaded: list[float] = []
        draw = None
        with ina219.connect(self._sensor) as sensor:
            for _ in range(MOST_ROUNDS):
                idle += self._at_rest(sensor)
                readings, timed_seconds = self._in_a_loop(sensor, timed_seconds)
                loaded += readings
                if min(len(idle), len(loaded)) >= FEWEST_READINGS:
                    means = statistics.fmean(idle), statistics.fmean(loaded)
                    draw = Draw(*means, noise_of_difference(idle, loaded), 1e9 * timed_seconds)
                    if _is_clear(draw):
                        break
        if not draw:
            raise BenchFault("the machine is too busy to read the INA219; stop other programs")
        self._device.harness.refill()
        call()  # the loop has left an output that nothing predicts
        return draw

    def check(self, observation: Observation) -> None:
        assert isinstance(observation, Draw)
        if not _is_clear(observation):
            raise BenchFault(
                f"the call's power is lost in the noise: the loop draws {observation.loaded_mw:.1f}"
                f" mW and the rest {observation.idle_mw:.1f}, give or take "
                f"{observation.noise_mw:.1f}; use a steadier supply or a larger shunt, stop other "
                "programs, and check that the sensor is in the supply of this very board"
            )
