"""Finding an Arduino's serial port, and opening it."""

import errno
import glob
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import serial
from serial.tools import list_ports

from lwcbench import catalog
from lwcbench.errors import BenchFault


class Port(NamedTuple):
    path: str
    target: str | None = None  # if its USB id is that of a known board
    usb_serial: str | None = None

    def __str__(self) -> str:
        return f"{self.path} ({board_of(self.target) if self.target else 'an unknown board'})"


def board_of(target: str) -> str:
    chip = catalog.targets()[target]
    return chip.found_on or chip.title


def plugged_in() -> list[Port]:
    """Every serial port on USB."""
    chips = catalog.targets().items()
    known = {usb_id: n for n, chip in chips if chip.arduino for usb_id in chip.arduino.usb_ids}
    return [
        Port(port.device, known.get(f"{port.vid:04x}:{port.pid:04x}"), port.serial_number)
        for port in sorted(list_ports.comports())
        if port.vid is not None
    ]


def _named(target: str, path: str, ports: list[Port]) -> Port:
    if not Path(path).exists():
        others = ", ".join(map(str, ports)) or "none"
        raise BenchFault(
            f"there is no port {path}; plug the board in, or correct `port`. "
            f"The ports on USB are: {others}"
        )
    real = os.path.realpath(path)
    port = next((p for p in ports if os.path.realpath(p.path) == real), Port(real))
    if port.target not in (None, target):
        raise BenchFault(
            f"{port} is no {board_of(target)}; correct `port`, or set targets={port.target}. "
            "Nothing was erased"
        )
    return port


def find(target: str, path: str | None) -> Port:
    ports = plugged_in()
    if path:
        return _named(target, path, ports)
    fitting = [port for port in ports if port.target == target]
    if len(fitting) > 1:
        paths = ", ".join(port.path for port in fitting)
        raise BenchFault(f"several such boards are plugged in; set `port` to one of: {paths}")
    if fitting:
        return fitting[0]
    remedy = "plug it in with a USB data cable, or use bench=simulator"
    if ports:
        remedy = (
            f"there is only {', '.join(map(str, ports))}. Set `targets` to the board that you "
            "have, or set `port` if it is a clone with another USB id"
        )
    raise BenchFault(f"no {board_of(target)} found; {remedy}")


def unplugged(port: Port, doing: str) -> BenchFault:
    return BenchFault(
        f"lost the board on {port.path} while {doing}; check the USB cable and run again, which "
        "resumes where it stopped"
    )


def _other_users(port: Port) -> list[str]:
    """A serial monitor need not lock the port, and would take our replies. Linux can tell."""
    users = []
    for process in map(Path, glob.glob("/proc/[0-9]*")):
        with suppress(OSError):  # it is another user's, or has ended
            if port.path in map(os.readlink, (process / "fd").iterdir()):
                users.append(f"{(process / 'comm').read_text().strip()} (process {process.name})")
    return users


def connect(port: Port, baud: int) -> serial.Serial:
    remedy = "close it, such as the Arduino IDE's serial monitor, and run again"
    if users := _other_users(port):
        raise BenchFault(f"{port.path} is in use by {', '.join(users)}; {remedy}")
    try:
        return serial.Serial(port.path, baud, write_timeout=1, exclusive=True)
    except serial.SerialException as error:
        if error.errno == errno.EACCES:
            raise BenchFault(
                f"there is no permission to open {port.path}; run `sudo usermod -aG dialout "
                "$USER` (on Arch the group is uucp), and log in again"
            ) from None
        if error.errno in (errno.EBUSY, errno.EAGAIN):
            raise BenchFault(f"{port.path} is in use by another program; {remedy}") from None
        raise BenchFault(
            f"{port.path} does not open as a serial port ({error}); check `port` and the cable"
        ) from None
