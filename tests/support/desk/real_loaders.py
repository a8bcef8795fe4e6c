"""The Uno and the Mega2560: Arduino's own loaders, and the firmware after them, run in simavr."""

import subprocess

from intelhex import IntelHex

from lwcbench import catalog
from lwcbench.tools import debian
from tests.support import avr, simavr
from tests.support.desk import HERE
from tests.support.desk.board import Board

# The package's own image of Optiboot passes the end of flash, so it is built anew.
OPTIBOOT_FLAGS = [
    "-Os", "-fno-inline-small-functions", "-fno-split-wide-types", "-mmcu=atmega328p",
    "-DF_CPU=16000000L", "-DBAUD_RATE=115200", "-DLED_START_FLASHES=0", "-nostartfiles",
    "-nostdlib", "-Wl,--relax,--gc-sections",
    "-Wl,--section-start=.text=0x7e00,--section-start=.version=0x7ffe",
]  # fmt: skip


def prepare(folder):
    simavr.build(HERE / "avr_board.c", folder / "avr_board")
    root = debian.unpack("arduino-core", ["arduino-core-avr"], ["*/cores", "*/firmwares"])
    (mega,) = root.rglob("stk500boot_v2_mega2560.hex")
    (folder / "atmega2560.hex").write_bytes(mega.read_bytes())
    (source,) = root.rglob("optiboot.c")
    avr.tool("gcc", *OPTIBOOT_FLAGS, source, "-o", folder / "optiboot.elf")
    avr.tool("objcopy", "-O", "ihex", folder / "optiboot.elf", folder / "atmega328p.hex")


class Uno(Board):
    target, usb_id = "atmega328p", "2341:0043"

    def __init__(self, desk, prepared, usb_id=None):
        super().__init__(desk, usb_id)
        loader = IntelHex(str(prepared / f"{self.target}.hex"))
        self.flash = self.stem.with_suffix(".flash")
        size = catalog.targets()[self.target].flash_bytes
        self.flash.write_bytes(loader.tobinstr(0, size=size + 1))
        self._command = [prepared / "avr_board", self.target, self.flash, str(loader.minaddr())]

    def on_dtr(self, high, baud):
        return high

    def serve(self):
        with subprocess.Popen(self._command, stdin=self.line, stdout=subprocess.DEVNULL) as chip:
            try:
                while True:
                    self.wait()
            finally:
                chip.kill()


class Mega(Uno):
    target, usb_id = "atmega2560", "2341:0042"
