"""The scope of a real ChipWhisperer-Lite."""

from array import array

from lwcbench.bench.devices import lite
from lwcbench.bench.devices.chipwhisperer import ChipWhisperer
from lwcbench.bench.devices.device import now
from lwcbench.bench.instruments.scope import Recording, Scope
from lwcbench.errors import BenchFault, InstrumentGlitch
from lwcbench.model import EnergySource
from lwcbench.model.scopes import SAMPLES_PER_CYCLE, Window
from lwcbench.model.settings import LiteSettings

FILLED_SAMPLES = 24_439  # the Lite always records these, however few are asked for
TRIGGER_SECONDS = 2.0


class LiteScope(Scope):
    energy_source = EnergySource.TRACE_MEASURED

    def __init__(self, device: ChipWhisperer) -> None:
        super().__init__(device)
        self._device, self._lite, self._scope = device, device.lite, device.lite.scope

    def set_gain(self, gain_db: float) -> LiteSettings:
        with self._lite.guarded("setting its gain"):
            self._scope.gain.db = gain_db
            self._scope.adc.presamples = 0
            return LiteSettings(
                **self._usual,
                gain_db=float(self._scope.gain.db),
                adc_hz=self._lite.adc_hz(),
                baud=self._device.baud,
                scope_serial=self._lite.serial,
                scope_firmware=self._lite.firmware,
                package_version=lite.package().__version__,
                time=now(),
            )

    def arm(self, window: Window, seed: int) -> None:
        with self._lite.guarded("arming"):
            adc = self._scope.adc
            adc.offset, adc.decimate, adc.samples = window
            self._scope.arm()
        clocks = window.offset + window.decimate * FILLED_SAMPLES
        self._seconds = clocks / (SAMPLES_PER_CYCLE * self._device.clock_hz)

    def collect(self) -> Recording:
        """The call is over by now, but the scope may record for seconds yet. The package waits
        for that, and then sleeps for as long as the window's offset lasts."""
        with self._lite.guarded("reading the trace", 2 * self._seconds):
            self._scope.adc.timeout = self._seconds + TRIGGER_SECONDS
            failed = self._scope.capture()
            if not self._lite.locked():
                raise BenchFault(f"during the capture, {lite.NO_LOCK}")
            if failed:
                raise InstrumentGlitch(
                    "the scope saw no trigger or returned too few samples; check the 20-pin cable, "
                    "which carries the trigger on TIO4"
                )
            codes = array("H", self._scope.get_last_trace(as_int=True).tolist())
            return Recording(codes, int(self._scope.adc.trig_count))
