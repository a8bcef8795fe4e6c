"""Finding and opening a ChipWhisperer-Lite through the chipwhisperer package, version 6.0.0."""

import re
import shutil
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from functools import cache
from typing import Any

from lwcbench.errors import BenchFault, Glitch
from lwcbench.model import locks, paths, scopes

SCOPE_PRODUCTS = [0xACE0, 0xACE2, 0xACE3, 0xACE5, 0xACE6]  # Nano, Lite, Pro, Husky, Husky Plus
CALL_SECONDS = 60  # for one call into the package
FLASH_SECONDS = 240  # more, to write 256 KB through a serial loader and read it back
STM32 = "STM32FProgrammer"
SETTLING_SECONDS = 0.5  # of the frequency counter, whose first reading the package keeps
CLOCK_TOLERANCE = 0.01
NO_ACCESS = (
    "a ChipWhisperer is plugged in but cannot be opened; close other programs that use it, such "
    "as a notebook, and on Linux install the udev rule from docs/benches/hardware.md and plug "
    "it in again"
)
NO_LIBUSB = "libusb cannot be loaded; install it, on Debian with: sudo apt-get install libusb-1.0-0"
NO_LOCK = "the scope's clock does not lock; plug the scope in again, with another cable or port"


@cache
def package() -> Any:
    try:
        import chipwhisperer
        from chipwhisperer.logging import log_dir
    except ImportError as error:
        raise BenchFault(
            f"the chipwhisperer package cannot be imported ({error}); with Python 3.11 or 3.12, "
            "run: pip install chipwhisperer==6.0.0"
        ) from None
    shutil.rmtree(log_dir, ignore_errors=True)  # every import makes one, and has opened its files
    return chipwhisperer


@contextmanager
def guarded(doing: str, versions: str = "", more_seconds: float = 0) -> Iterator[None]:
    """Give calls into the package a deadline, and turn its many errors into ours."""
    package()
    import usb1

    def give_up(*_: object) -> None:
        raise BenchFault(f"the scope has hung while {doing}; plug it in again")

    previous = signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, CALL_SECONDS + more_seconds)
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (usb1.USBErrorAccess, usb1.USBErrorBusy):
        raise BenchFault(NO_ACCESS) from None
    except usb1.USBErrorPipe as error:
        raise BenchFault(
            f"the scope refuses a request while {doing} ({error}): its firmware probably does not "
            f"match the package {versions}".rstrip()
            + "; update it with scope.upgrade_firmware(), but first install both lines of the udev "
            "rule in docs/benches/hardware.md, or the scope stays erased"
        ) from None
    except (usb1.USBError, OSError, Warning) as error:
        raise BenchFault(
            f"lost the scope while {doing} ({' '.join(str(error).split())}); check the USB cable "
            "and run again, which resumes where it stopped"
        ) from None
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def find(serial: str | None) -> str:
    """The serial number of the one scope to use."""
    with guarded("looking for it"):
        try:
            devices = package().list_devices(idProduct=SCOPE_PRODUCTS)
        except OSError as error:
            if "Unable to communicate" not in str(error):
                raise BenchFault(NO_LIBUSB) from None
            raise BenchFault(NO_ACCESS) from None
    listing = ", ".join(f"{device['sn']} ({device['name']})" for device in devices)
    chosen = [device for device in devices if serial in (None, device["sn"])]
    if not devices:
        raise BenchFault(
            "no ChipWhisperer found; plug it in with a USB data cable, or use bench=simulator"
        )
    if not chosen:
        raise BenchFault(f"no scope has the serial number {serial}; set scope_serial to: {listing}")
    if len(chosen) > 1:
        raise BenchFault(f"several scopes are plugged in; set scope_serial to one of: {listing}")
    if chosen[0]["name"] != scopes.LITE:
        raise BenchFault(f"the {chosen[0]['name']} is not supported yet; use a {scopes.LITE}")
    return str(chosen[0]["sn"])


class Lite:
    """An open scope that clocks the target. No other process of this user has one meanwhile."""

    def __init__(self, serial: str | None, clock_hz: int, cleanup: ExitStack) -> None:
        cleanup.enter_context(locks.held(paths.cache() / "board.lock"))
        self.serial = find(serial)
        with guarded("connecting"):
            self.scope = package().scope(sn=self.serial, name="Lite")
            cleanup.callback(self._disconnect)
            self.firmware = str(self.scope.fw_version_str)
        with self.guarded("setting its clock"):
            self._set_clock(clock_hz)

    def guarded(self, doing: str, more_seconds: float = 0) -> Any:
        versions = f"(firmware {self.firmware}, package {package().__version__})"
        return guarded(doing, versions, more_seconds)

    def _disconnect(self) -> None:
        with suppress(BenchFault), self.guarded("disconnecting"):
            self.scope.dis()

    def _set_clock(self, wanted_hz: int) -> None:
        try:
            self.scope.default_setup(verbose=False)
        except (OSError, Warning):  # without a lock it reconnects, to whichever scope it finds
            raise BenchFault(NO_LOCK) from None
        clock = self.scope.clock
        clock.clkgen_freq = wanted_hz
        for _ in range(5):
            time.sleep(0.05)
            if self.locked():
                break
            clock.reset_dcms()
        else:
            raise BenchFault(NO_LOCK)
        self.clock_hz = float(clock.clkgen_freq)

    def locked(self) -> bool:
        return bool(self.scope.clock.clkgen_locked and self.scope.clock.adc_locked)

    def adc_hz(self) -> int:
        """The ADC's clock as the scope counts it, which must be four times the target's."""
        time.sleep(SETTLING_SECONDS)
        counted, expected = int(self.scope.clock.adc_freq), scopes.SAMPLES_PER_CYCLE * self.clock_hz
        if abs(counted / expected - 1) > CLOCK_TOLERANCE:
            raise BenchFault(f"the ADC runs at {counted} Hz, not {expected:.0f}: {NO_LOCK}")
        return counted

    def check_chip(self, programmer: str, signature: str) -> None:
        """Read the chip's signature. The package would erase a chip before it notices."""
        tool = getattr(package().programmers, programmer)()
        tool.scope = self.scope
        with self.guarded("looking for the target"):
            try:
                found = _signature(tool, programmer)
                tool.close()
            except programmer_errors() as error:
                raise no_target(error) from None
        if found != signature:
            raise BenchFault(
                f"the target has the signature {found}, not {signature}; fit the chip that "
                "`targets` names. Nothing was erased"
            )


def _signature(tool: Any, programmer: str) -> str:
    if programmer != STM32:
        return bytes(tool.xmegaprog().find()[0]).hex().upper()
    tool.open()
    loader = tool.stm32prog()
    loader.scope = tool.scope
    return f"{loader.find()[0]:04X}"


def programmer_errors() -> tuple[type[Exception], ...]:
    from chipwhisperer.hardware.naeusb.programmer_stm32fserial import CmdException

    return OSError, CmdException


def no_target(error: Exception) -> Glitch:
    cause = re.split(r" \(Traceback|\n", str(error))[0]
    return Glitch(
        f"the scope answers but the target does not ({cause})",
        "check the 20-pin cable, that the target board is seated, and that its 3.3 V supply is on",
    )
