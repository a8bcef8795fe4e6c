"""A ChipWhisperer-Lite's scope, as the AVR simulator's power model imitates it."""

import math

from lwcbench.bench.devices.simulated import Simulated
from lwcbench.bench.instruments.scope import Recording, Scope
from lwcbench.model.scopes import LIMITS, LITE, SAMPLES_PER_CYCLE, Window, lite_gain_db
from lwcbench.model.settings import ScopeSettings
from lwcbench.model.terms import EnergySource


class SimulatedScope(Scope):
    energy_source = EnergySource.TRACE_SIMULATED

    def __init__(self, device: Simulated) -> None:
        self._device = device
        self._gain = 1.0

    def set_gain(self, gain_db: float) -> ScopeSettings:
        gain_db = lite_gain_db(gain_db)
        self._gain = math.pow(10, gain_db / 20)
        return ScopeSettings(
            clock_hz=self._device.clock_hz,
            cycle_source=self._device.wiring.cycle_source,
            energy_source=self.energy_source,
            scope=LITE,
            adc_steps=LIMITS.adc_steps,
            gain_db=gain_db,
        )

    def arm(self, window: Window, seed: int) -> None:
        self._device.engine.arm(window, self._gain, seed)

    def collect(self) -> Recording:
        codes, cycles = self._device.engine.trace()
        return Recording(codes, SAMPLES_PER_CYCLE * cycles % 2**32)
