"""Finding and opening an Arduino's port, and what the user hears if that fails."""

import errno
import subprocess

import pytest
import serial

from lwcbench.bench.devices import ports
from lwcbench.errors import BenchFault
from tests.support.desk.board import Board

UNO, MEGA, CLONE = "2341:0043", "2341:0042", "1a86:7523"


class Dumb(Board):
    def on_dtr(self, high, baud):
        return False

    def serve(self):
        self.wait()


@pytest.mark.parametrize(
    ("usb_ids", "message"),
    [
        ([], "no Arduino Uno found; plug it in with a USB data cable"),
        ([UNO, UNO], r"several such boards .* set `port` to one of: /dev/\S+, /dev/"),
        ([MEGA], r"no Arduino Uno found; there is only \S+ \(Arduino Mega 2560\). Set `targets`"),
        ([CLONE], "an unknown board.* set `port` if it is a clone"),
    ],
)
def test_without_one_fitting_board_the_user_gets_the_remedy(desk, usb_ids, message):
    for usb_id in usb_ids:
        desk.plug(Dumb(desk, usb_id))
    with pytest.raises(BenchFault, match=message):
        ports.find("atmega328p", None)


def test_a_board_is_found_by_its_id_or_by_its_port(desk, tmp_path):
    uno, mega, clone = (desk.plug(Dumb(desk, usb_id)) for usb_id in (UNO, MEGA, CLONE))
    assert ports.find("atmega328p", None).path == uno.port
    assert ports.find("atmega2560", None).path == mega.port
    (tmp_path / "by-id").symlink_to(clone.port)
    assert ports.find("atmega328p", str(tmp_path / "by-id")).path == clone.port
    with pytest.raises(BenchFault, match=r"is no Arduino Uno.* targets=atmega2560"):
        ports.find("atmega328p", mega.port)
    with pytest.raises(BenchFault, match=f"there is no port /dev/ttyNONE.*{uno.port}"):
        ports.find("atmega328p", "/dev/ttyNONE")


def test_a_port_that_another_program_has_open_is_refused(desk):
    port = ports.Port(desk.plug(Dumb(desk, UNO)).port)
    with open(port.path) as line:
        monitor = subprocess.Popen(["sleep", "60"], stdin=line)
    with pytest.raises(BenchFault, match=r"in use by sleep \(process.*serial monitor"):
        ports.connect(port, 250_000)
    monitor.kill()
    monitor.wait()
    ports.connect(port, 250_000).close()


@pytest.mark.parametrize(
    ("code", "message"), [(errno.EACCES, "no permission.*dialout"), (errno.EBUSY, "in use.*close")]
)
def test_a_port_that_the_system_refuses(monkeypatch, code, message):
    """The tests may run as root, whom no permission stops."""

    def refuse(*_):
        raise OSError(code, "refused")

    monkeypatch.setattr(serial.serialposix.os, "open", refuse)
    with pytest.raises(BenchFault, match=message):
        ports.connect(ports.Port("/dev/ttyNONE"), 250_000)


def test_a_file_is_no_port(tmp_path):
    (tmp_path / "notes").write_text("kept")
    with pytest.raises(BenchFault, match="does not open as a serial port"):
        ports.connect(ports.Port(str(tmp_path / "notes")), 250_000)
    assert (tmp_path / "notes").read_text() == "kept"
