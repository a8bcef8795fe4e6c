"""Covering a call of any length with the few samples that a scope holds."""

import math

from lwcbench.errors import BenchFault
from lwcbench.model.scopes import SAMPLES_PER_CYCLE, Limits, Window
from lwcbench.model.terms import TraceMode


def plan(adc_clocks: int, mode: TraceMode, limits: Limits) -> list[Window]:
    """Windows that together span `adc_clocks` at even steps.

    The step is odd, because an even one would see only one or two of a cycle's four phases.
    """
    fitting = math.ceil(adc_clocks / limits.samples) | 1
    step = min(fitting, limits.decimate) if mode == "decimate" else 1
    offsets = range(0, adc_clocks, step * limits.samples)
    if offsets[-1] > limits.offset:
        raise BenchFault(
            f"the operation takes {adc_clocks // SAMPLES_PER_CYCLE:,} cycles, more than the scope "
            f"can wait ({limits.offset // SAMPLES_PER_CYCLE:,}); use shorter messages"
        )
    whole = (Window(offset, step, limits.samples) for offset in offsets)
    return [window._replace(samples=window.samples_before(adc_clocks)) for window in whole]
