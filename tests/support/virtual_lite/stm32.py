"""The target of the Lite's ARM edition, with the serial loader of ST's note AN3155.

The emulator has no power model, so the trace is seeded noise.
"""

from pathlib import Path

import numpy as np

from tests.support import flashed
from tests.support.virtual_lite.target import Target

ACK, FLASH_AT = b"\x79", 0x08000000
GET, GET_ID, READ, WRITE, ERASE = 0x00, 0x02, 0x11, 0x31, 0x44


class Stm32(Target):
    loader = None  # a generator that takes one byte at a time, while the loader runs

    def set_pins(self, nrst, pdic):
        """PDIC is wired to BOOT0, which the chip reads as it leaves a reset."""
        if self.in_reset and nrst != 0:
            self.loader = self._load() if pdic == 1 else None
            if self.loader:
                next(self.loader)
            self.restart()
        self.in_reset = nrst == 0

    def _engine(self):
        program, builds = (Path(self.rig.setup[key]) for key in ("simulator", "stm32"))
        return flashed.engine_for(bytes(self.flash), program, "stm32f303", builds)

    def receive(self, data):
        if not self.loader:
            super().receive(data)
        elif self.has_even_parity and not self.rig.strikes("no_target"):
            for byte in data:
                self.loader.send(byte)

    def _take(self, count):
        """So many bytes and their checksum, and acknowledge them."""
        taken = bytearray()
        for _ in range(count + 1):
            taken.append((yield))
        self.buffer += ACK
        return bytes(taken[:count])

    def _load(self):
        while (yield) != 0x7F:
            pass
        self.buffer += ACK
        while True:
            (command,) = yield from self._take(1)
            if command in (READ, WRITE):
                at = int.from_bytes((yield from self._take(4))) - FLASH_AT
            if command == GET:
                self.buffer += bytes([5, 0x31, GET, GET_ID, READ, WRITE, ERASE]) + ACK
            elif command == GET_ID:
                product = 0x413 if self.rig.strikes("other_chip") else 0x422
                self.buffer += b"\1" + product.to_bytes(2) + ACK
            elif command == READ:
                (last,) = yield from self._take(1)
                self.buffer += self.flash[at : at + last + 1]
            elif command == WRITE:
                self.write_flash(at, (yield from self._take((yield) + 1)))
            else:
                yield from self._take(2)
                self.erase()

    def _cycles(self):
        return int(self.chip.ask("count").split()[0])

    def arm(self, window, gain, seed):
        if self._running():
            self.samples, self.armed_at = window.samples, self._cycles()

    def trace(self):
        codes = np.random.default_rng(1).normal(512, 100, self.samples).clip(3, 1020)
        return codes, self._cycles() - self.armed_at
