"""From a trace to a power, by the paper's equations 1 to 3."""

import math
from typing import NamedTuple

import numpy as np

from lwcbench import formulas
from lwcbench.model.runs import Codes
from lwcbench.model.settings import ScopeSettings
from lwcbench.study.description import Description


def rms(codes: Codes, adc_steps: int) -> float:
    """The RMS of samples that run from -0.5 to 0.5. The sum is of integers, so it is exact."""
    centred = codes.astype(np.int64) - adc_steps // 2
    return math.sqrt(int(centred @ centred) / len(codes)) / adc_steps


class Power(NamedTuple):
    trace_rms: float
    mw: float


class Probe(NamedTuple):
    """All that lies between the chip's current and the ADC's codes."""

    adc_steps: int
    gain: float  # as a factor
    vref_volts: float
    shunt_ohms: float
    supply_volts: float

    def power(self, trace: Codes) -> Power:
        trace_rms = rms(trace, self.adc_steps)
        circuit = self.gain, self.vref_volts, self.shunt_ohms, self.supply_volts
        return Power(trace_rms, formulas.power_mw(trace_rms, *circuit))


def probe(study: Description, target: str, settings: ScopeSettings) -> Probe:
    return Probe(
        adc_steps=settings.adc_steps,
        gain=formulas.linear_gain(settings.gain_db),
        vref_volts=study.config.vref_volts,
        shunt_ohms=study.config.shunt_ohms,
        supply_volts=study.targets[target].supply_volts,
    )
