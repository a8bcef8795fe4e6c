"""The scope of a real ChipWhisperer-Lite."""

from array import array
from datetime import UTC, datetime

from lwcbench.devices import lite
from lwcbench.devices.chipwhisperer import ChipWhisperer
from lwcbench.instruments.scope import Recording, Scope
from lwcbench.model.errors import BenchFault, Glitch
from lwcbench.model.records import Settings
from lwcbench.model.scopes import LIMITS, LITE, Window
from lwcbench.model.terms import EnergySource


class LiteScope(Scope):
    energy_source = EnergySource.TRACE_MEASURED
    limits = LIMITS[LITE]

    def __init__(self, device: ChipWhisperer) -> None:
        self._device, self._lite, self._scope = device, device.lite, device.lite.scope

    def set_gain(self, gain_db: float) -> Settings:
        with self._lite.guarded("setting its gain"):
            self._scope.gain.db = gain_db
            self._scope.adc.presamples = 0
            return Settings(
                clock_hz=self._device.clock_hz,
                cycle_source=self._device.wiring.cycle_source,
                energy_source=self.energy_source,
                scope=LITE,
                adc_steps=self.limits.adc_steps,
                gain_db=float(self._scope.gain.db),
                adc_hz=self._lite.adc_hz(),
                baud=self._device.baud,
                scope_serial=self._lite.serial,
                scope_firmware=self._lite.firmware,
                package_version=lite.package().__version__,
                time=datetime.now(UTC).isoformat(timespec="seconds"),
            )

    def arm(self, window: Window, seed: int) -> None:
        with self._lite.guarded("arming"):
            adc = self._scope.adc
            adc.offset, adc.decimate, adc.samples = window
            self._scope.arm()

    def collect(self) -> Recording:
        """The reply has come by now, so the window is over and the scope's time-out is ample."""
        with self._lite.guarded("reading the trace"):
            failed = self._scope.capture()
            if not self._lite.locked():
                raise BenchFault(f"during the capture, {lite.NO_LOCK}")
            if failed:
                raise Glitch(
                    "the scope saw no trigger or returned too few samples; check the 20-pin cable, "
                    "which carries the trigger on TIO4"
                )
            codes = array("H", self._scope.get_last_trace(as_int=True).tolist())
            return Recording(codes, int(self._scope.adc.trig_count))


INSTRUMENT = LiteScope
