"""Writing an image through an Arduino's bootloader, with avrdude or bossac."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from intelhex import IntelHex

from lwcbench import catalog
from lwcbench.bench.devices import ports
from lwcbench.bench.devices.ports import Port
from lwcbench.errors import BenchFault, Glitch, TooLarge
from lwcbench.model import Image
from lwcbench.model.wiring import Arduino
from lwcbench.tools import flashers
from lwcbench.tools.flashers import Flasher

IMAGE = "image.bin"  # a relative name, since avrdude would split a path at a colon
TOUCH_BAUD, TOUCH_SECONDS = 1200, 1.5  # a Due takes half of that to erase itself
FLASH_SECONDS = 180  # a whole Mega takes one minute
BOOT_BIT_SECONDS = 0.1  # bossac 1.9 ends before the flash has stored "boot from flash"
# bossac's options for the kind of port and for a reset, in each spelling. The bench sees to both.
BOSSAC_PORT_OR_RESET = re.compile(r"(--usb-port|--force_usb_port|-U).*|true|false|--reset|-R")


def _require_fit(image: Image, left: int, content: IntelHex) -> None:
    if image.record.lacks_loop:
        raise TooLarge("it leaves no room for the harness's loop of calls")
    needed = content.maxaddr() - content.minaddr() + 1
    if needed > left:
        reason = f"with the harness it needs {needed} bytes of flash, and the loader leaves {left}"
        raise TooLarge(reason)


def _touch(port: Port) -> None:
    """This asks the board's USB bridge for its programming mode."""
    with ports.connect(port, TOUCH_BAUD) as line:
        line.dtr = False
    time.sleep(TOUCH_SECONDS)


def _for_bossac(flasher: Flasher, options: list[str], port: Port) -> list[str]:
    """The port is a bridge to the chip's UART, which bossac would take for the chip's own USB.

    Up to 1.7 the option for that has another name, and 1.6 puts /dev/ before every port.
    """
    is_old = "--force_usb_port" in flasher.usage()
    return [
        *(option for option in options if not BOSSAC_PORT_OR_RESET.fullmatch(option)),
        "--force_usb_port=false" if is_old else "--usb-port=0",
        f"--port={port.path.removeprefix('/dev/')}",
        IMAGE,
    ]


def _failure(target: str, port: Port, name: str, messages: str) -> BenchFault:
    if not Path(port.path).exists():
        return ports.unplugged(port, "flashing")
    if re.search(r"(?i)expected signature", messages):
        found = re.search(r"(?i)device signature = (.*)", messages)
        return BenchFault(
            f"the chip on {port.path} is no {catalog.targets()[target].title}"
            f"{f', for its signature is {found[1].strip()}' if found else ''}; set `targets` to "
            "the chip that it is. Nothing was erased"
        )
    lines = [line.strip() for line in messages.splitlines() if line.strip()]
    errors = (line for line in lines if re.search(r"(?i)error|fail|no device|option", line))
    return Glitch(
        f"{name} cannot flash {port.path} ({next(errors, 'it names no cause')})",
        f"check that it is an {ports.board_of(target)} with its usual loader, and that nothing is "
        "on pins 0 and 1",
    )


def write(image: Image, board: Arduino, flash_bytes: int, port: Port) -> None:
    """The tool reads the flash back. The caller closes the port first, and then resets the chip."""
    target, content = image.record.build.target, IntelHex(str(image.whole_hex_file()))
    _require_fit(image, flash_bytes - board.loader_bytes, content)
    name, *options = board.flasher
    flasher, is_bossac = flashers.find(name), Path(name).name == "bossac"
    if is_bossac:
        arguments = _for_bossac(flasher, options, port)
    else:
        arguments = [*options, "-P", port.path, f"-Uflash:w:{IMAGE}:r"]
    if board.touch:
        _touch(port)
    with tempfile.TemporaryDirectory(prefix="lwcbench-") as folder:
        content.tobinfile(str(Path(folder, IMAGE)))
        try:
            done = subprocess.run(
                [*flasher.command, *arguments],
                cwd=folder,
                env=flasher.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                timeout=FLASH_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise _failure(target, port, name, f"error: no end after {FLASH_SECONDS} s") from None
    sys.stderr.write(done.stdout)
    if done.returncode:
        raise _failure(target, port, name, done.stdout)
    if is_bossac:
        time.sleep(BOOT_BIT_SECONDS)  # before the port is opened again, which is a reset too
