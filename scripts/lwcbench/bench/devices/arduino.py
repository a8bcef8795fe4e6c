"""The device of `bench=serial`: an Arduino at the end of its USB cable."""

import termios
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from lwcbench.bench.devices import loaders, ports
from lwcbench.bench.devices.device import Cabled, now
from lwcbench.errors import Glitch
from lwcbench.model import EnergySource, Image, locks, paths
from lwcbench.model.settings import SerialSettings
from lwcbench.model.wiring import SerialWiring

PULSE_SECONDS = 0.1  # of DTR, whose rise resets the chip
POLL_SECONDS = 0.05
BUFFERED_FLASH_JITTER = 16  # what its buffers hold at the start of a call is not ours to choose


class Arduino(Cabled):
    def __init__(self, wiring: SerialWiring, image: Image, cleanup: ExitStack) -> None:
        super().__init__(wiring, image, cleanup)
        cleanup.enter_context(locks.held(paths.cache() / "board.lock"))
        self.board, self.port = wiring.arduino, ports.find(image.record.build.target, wiring.port)
        self.clock_hz, self.baud = wiring.clock_hz, round(wiring.clock_hz / wiring.cycles_per_bit)
        self._flash_bytes = wiring.flash_bytes
        self.jitter_cycles = BUFFERED_FLASH_JITTER if wiring.flash else 0
        clock = f"a clock of {self.clock_hz / 1e6:g} MHz"
        self.advice_on_silence = f"check that the board has {clock}, and pins 0 and 1 are free"
        self._open()
        cleanup.callback(lambda: self._line.close())

    def _open(self) -> None:
        self._line, self.received = ports.connect(self.port, self.baud), b""
        self._line.timeout = POLL_SECONDS

    @contextmanager
    def _plugged_in(self, doing: str) -> Iterator[None]:
        try:
            yield
        except (OSError, termios.error):
            raise ports.unplugged(self.port, doing) from None

    def settings(self, energy_source: EnergySource) -> SerialSettings:
        usual = super().settings(energy_source).given()
        return SerialSettings(**usual, baud=self.baud, usb_serial=self.port.usb_serial, time=now())

    def reset(self) -> None:
        """A loader listens first, and a byte from us would keep it from starting the firmware."""
        with self._plugged_in("resetting it"):
            self._line.dtr = False
            time.sleep(PULSE_SECONDS)
            self._line.dtr = True
            time.sleep(self.board.start_seconds)
            self._line.write(b"\0")  # a pin that changes state can look like a byte
            time.sleep(POLL_SECONDS)
            self._line.reset_input_buffer()
        self.received = b""

    def program(self) -> None:
        self.retrying(self._program)
        self.reset()

    def _program(self) -> None:
        self._line.close()
        try:
            loaders.write(self.image, self.board, self._flash_bytes, self.port)
        except Glitch:
            self._open()  # for the reset before the next try
            raise
        self._open()

    def write(self, frame: bytes) -> None:
        with self._plugged_in("sending"):
            self._line.write(frame)

    def poll(self) -> bytes:
        with self._plugged_in("receiving"):
            return bytes(self._line.read(self._line.in_waiting or 1))
