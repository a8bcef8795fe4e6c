"""Recording a power trace of a whole call with a scope, whether it is real or simulated."""

import math
from abc import abstractmethod
from array import array
from typing import NamedTuple

import numpy as np

from lwcbench.bench.devices.device import Device
from lwcbench.bench.instruments.instrument import Instrument, Pulse, Seeds, TimedCall
from lwcbench.errors import BenchFault, InstrumentGlitch
from lwcbench.model import Plan
from lwcbench.model.runs import Observation, Trace
from lwcbench.model.scopes import LIMITS, LITE, SAMPLES_PER_CYCLE, Limits, Window
from lwcbench.model.settings import ScopeSettings
from lwcbench.model.terms import TraceMode

# The trigger is not synchronised to the ADC's clock, so each edge can be seen a little late.
TRIGGER_SLACK = 2 * SAMPLES_PER_CYCLE
SHORT_WINDOW = Window(offset=0, decimate=1, samples=1000)
MAX_SAMPLES = 250_000_000  # in one capture, at two bytes each
CLIPPED_SHARE, CLIP_MARGIN = 0.002, 2  # so many of the samples, within so many steps of an end
FLAT_SHARE = 0.05  # of the RMS that a working XMEGA gives at the same gain
USUAL_RMS_AT_UNIT_GAIN = 0.12 / 17.45


def windows(adc_clocks: int, mode: TraceMode, limits: Limits) -> list[Window]:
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


class Recording(NamedTuple):
    codes: "array[int]"  # of the ADC
    trig_count: int  # the ADC clocks for which the trigger was high, modulo 2**32


class Scope(Instrument):
    def __init__(self, device: Device) -> None:
        self._usual = device.settings(self.energy_source).given()
        self._usual |= {"scope": LITE, "adc_steps": LIMITS.adc_steps}

    @abstractmethod
    def set_gain(self, gain_db: float) -> ScopeSettings:
        """Set the gain, and return the bench's settings as they are read back."""

    @abstractmethod
    def arm(self, window: Window, seed: int) -> None:
        """Record at the next trigger. Only a simulated scope has a use for `seed`."""

    @abstractmethod
    def collect(self) -> Recording: ...

    def set_up(self, plan: Plan) -> ScopeSettings:
        self._plan, self._settings = plan, self.set_gain(plan.gain_db)
        return self._settings

    def calibrate(self, bare_return: Pulse) -> None:
        self.arm(SHORT_WINDOW, 0)
        bare_return()
        self._harness_clocks = self._collect(SHORT_WINDOW).trig_count

    def observe(self, call: TimedCall, cycles: int, seeds: Seeds) -> Trace:
        """It records the first `cycles` of the call, which says how long it has really taken."""
        wanted = self._harness_clocks + SAMPLES_PER_CYCLE * cycles
        planned, pieces = self._plan_windows(wanted + TRIGGER_SLACK), []
        for index, window in enumerate(planned):
            self.arm(window, seeds(index))
            taken = call()
            recording = self._collect(window)
            clocks = self._harness_clocks + SAMPLES_PER_CYCLE * taken
            late = (recording.trig_count - clocks + 2**31) % 2**32 - 2**31  # the count wraps
            if abs(late) > TRIGGER_SLACK:
                raise InstrumentGlitch(
                    f"the scope and the chip's timer disagree: trig_count is {recording.trig_count}"
                    f", but {taken} cycles make {clocks}; check that the target runs on the "
                    "scope's clock (J3 on HS2/OUT) and that nothing else drives the trigger line. "
                    "If other builds pass, this code writes to the timer or to the trigger's pin"
                )
            pieces.append(np.array(recording.codes[: window.samples_before(clocks + late)]))
        trace = np.concatenate(pieces).astype(np.uint16)
        return Trace(trace, recording.trig_count, planned[0].decimate, len(planned))

    def _plan_windows(self, clocks: int) -> list[Window]:
        planned = windows(clocks, self._plan.trace_mode, LIMITS)
        samples = self._plan.runs * sum(window.samples for window in planned)
        if samples > MAX_SAMPLES:
            raise BenchFault(
                f"the traces would have {samples:,} samples, over the limit of {MAX_SAMPLES:,}; "
                "use trace_mode=decimate, fewer runs or a shorter message"
            )
        return planned

    def _collect(self, window: Window) -> Recording:
        recording = self.collect()
        if len(recording.codes) != window.samples:
            raise InstrumentGlitch(
                f"the scope returns {len(recording.codes)} of {window.samples} samples"
            )
        return recording

    def check(self, observation: Observation) -> None:
        assert isinstance(observation, Trace)
        trace, steps, gain_db = observation.codes, LIMITS.adc_steps, self._settings.gain_db
        clipped = np.mean((trace <= CLIP_MARGIN) | (trace >= steps - 1 - CLIP_MARGIN))
        if clipped > CLIPPED_SHARE:
            raise BenchFault(
                f"the trace is clipped: {clipped:.1%} of its samples are at the ADC's limits; "
                f"lower gain_db from {gain_db:.1f}"
            )
        usual = USUAL_RMS_AT_UNIT_GAIN * 10 ** (gain_db / 20) * steps
        if trace.std() < max(FLAT_SHARE * usual, 1):
            raise BenchFault(
                f"the trace is flat: it varies by {trace.std():.1f} of {steps} steps; check the "
                f"cable to MEASURE, take any bridge off SH+ and SH-, or raise gain_db from "
                f"{gain_db:.1f}"
            )
