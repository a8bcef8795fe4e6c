"""A ChipWhisperer-Lite's scope, as the AVR simulator's power model imitates it."""

import math

from lwcbench.bench.devices.simulated import Simulated
from lwcbench.bench.instruments.scope import Recording, Scope
from lwcbench.model import EnergySource
from lwcbench.model.scopes import SAMPLES_PER_CYCLE, Window, lite_gain_db
from lwcbench.model.settings import ScopeSettings


class SimulatedScope(Scope):
    energy_source = EnergySource.TRACE_SIMULATED

    def __init__(self, device: Simulated) -> None:
        super().__init__(device)
        self._engine, self._gain = device.engine, 1.0

    def set_gain(self, gain_db: float) -> ScopeSettings:
        gain_db = lite_gain_db(gain_db)
        self._gain = math.pow(10, gain_db / 20)
        return ScopeSettings(**self._usual, gain_db=gain_db)

    def arm(self, window: Window, seed: int) -> None:
        self._engine.arm(window, self._gain, seed)

    def collect(self) -> Recording:
        codes, cycles = self._engine.trace()
        return Recording(codes, SAMPLES_PER_CYCLE * cycles % 2**32)
