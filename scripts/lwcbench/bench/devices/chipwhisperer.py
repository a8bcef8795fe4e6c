"""The device of the paper: a chip that a ChipWhisperer-Lite clocks, programs and talks to.

The chipwhisperer package only logs a bad CRC, an error status or a time-out, and returns the data
anyway. So we let it carry bytes and nothing more, and bench/protocol/ checks them.
"""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lwcbench.bench.devices import lite
from lwcbench.bench.devices.device import Cabled
from lwcbench.errors import Glitch
from lwcbench.model import Image
from lwcbench.model.wiring import ChipWhispererWiring

RESET_SECONDS = 0.1


class ChipWhisperer(Cabled):
    advice_on_silence = "check the target's clock (J3 on HS2/OUT) and the 20-pin cable"

    def __init__(self, wiring: ChipWhispererWiring, image: Image, cleanup: ExitStack) -> None:
        super().__init__(wiring, image, cleanup)
        self.board = wiring.board
        self.lite = lite.Lite(wiring.scope_serial, wiring.clock_hz, cleanup)
        self._scope, self.clock_hz = self.lite.scope, self.lite.clock_hz
        cw = lite.package()
        with self._in_reset():
            self._port = cw.target(self._scope, cw.targets.SimpleSerial2)
            self._port.baud = round(self.clock_hz / wiring.cycles_per_bit)
            self.baud = int(self._port.baud)

    @contextmanager
    def _in_reset(self) -> Iterator[None]:
        """The package drains the port until it is quiet, which other firmware may never be."""
        pin = "nrst" if self.board.programmer == lite.STM32 else "pdic"
        with self.lite.guarded("resetting the target"):
            self._scope.io.pdic = "low"  # on an STM32 this is BOOT0, which must stay low
            setattr(self._scope.io, pin, "low")
            time.sleep(RESET_SECONDS)
            yield
            setattr(self._scope.io, pin, "high_z")
            time.sleep(RESET_SECONDS)

    def reset(self) -> None:
        with self._in_reset():
            self._scope.sc.arm(False)  # an armed scope would keep the next trig_count from clearing
            self._port.flush()
        self.poll()  # a pin that changes state can look like a byte
        self.write(b"\0")  # and the firmware may have seen one too
        time.sleep(0.02)
        self.poll()
        self.received = b""

    def program(self) -> None:
        image = self.image.whole_hex_file()
        self.retrying(lambda: self._program(image))
        self.reset()

    def _program(self, image: Path) -> None:
        programmer, cw = self.board.programmer, lite.package()
        self.lite.check_chip(programmer, self.board.signature)
        with self.lite.guarded("flashing", lite.FLASH_SECONDS):
            try:
                cw.program_target(self._scope, getattr(cw.programmers, programmer), str(image))
            except lite.programmer_errors() as error:
                if "Verify failed" not in str(error):
                    raise lite.no_target(error) from None
                raise Glitch(
                    f"flashing fails ({error})",
                    "the shunt may drop too much voltage: bridge SH+ and SH- to flash, and take "
                    "the bridge off to measure",
                ) from None

    def write(self, frame: bytes) -> None:
        with self.lite.guarded("sending"):
            self._port.write(frame)

    def poll(self) -> bytes:
        with self.lite.guarded("receiving"):
            if waiting := self._port.in_waiting():
                return str(self._port.read(waiting)).encode("latin-1")
        time.sleep(0.001)
        return b""
