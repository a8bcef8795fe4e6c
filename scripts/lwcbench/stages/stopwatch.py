"""Measuring one run on a host, where no two calls take the same time."""

import math
import statistics
from functools import partial

from lwcbench.bench.protocol.harness import Lap
from lwcbench.model import CycleSource, Settings
from lwcbench.model.runs import Lapped, Observation, Run
from lwcbench.stages.meter import Meter

LAP_NS, LAPS = 1_000_000, 9  # reading the clocks takes less than a thousandth of such a lap
WARM_UP_NS = 100_000_000  # for the caches, the predictors and the governor of the clock


def with_cycle_source(settings: Settings, runs: list[Run]) -> Settings:
    """A host has the CPU's counter only if that has counted in every run."""
    if settings.cycle_source is CycleSource.TIME_ONLY and all(run.cycles for run in runs):
        return settings.replaced(cycle_source=CycleSource.CPU_COUNTER)
    return settings


class Stopwatch(Meter):
    _warm_ns = 0

    def _lap(self, calls: int) -> Lap:
        lap = self.device.harness.loop(calls, LAP_NS)
        self._warm_ns += lap.nanoseconds
        return lap

    def _calls_in_a_lap(self) -> int:
        """This is the warm-up too."""
        calls = 1
        while (lap := self._lap(calls)).nanoseconds < LAP_NS or self._warm_ns < WARM_UP_NS:
            if lap.nanoseconds < LAP_NS:
                calls *= 2
        return calls

    def _time(self, number: int) -> tuple[Lapped, Observation | None]:
        self.caller.load_to_loop()
        calls = self._calls_in_a_lap()
        laps = [self._lap(calls) for _ in range(LAPS)]
        counts = [lap.cycles / calls for lap in laps]
        cycles = statistics.median(counts) if all(counts) else None
        time = Lapped([lap.nanoseconds / calls for lap in laps], cycles)

        self.device.harness.refill()
        if not self.instrument:
            self._call()  # the loops have left an output that nothing predicts
            return time, None
        nanoseconds = math.ceil(statistics.median(time.laps_ns))
        seeds = partial(self._noise_seed, number)
        return time, self.instrument.observe(self._call, nanoseconds, seeds)
