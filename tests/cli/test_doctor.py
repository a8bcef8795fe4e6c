"""lwcbench doctor, against the virtual benches."""

import pytest

from tests.support.desk.stand_ins import NanoEvery


def test_the_doctor_finds_a_working_bench(rig, command):
    status, words = command("doctor")
    assert not status
    assert "ok target ATxmega128D4" in words
    assert "erase" not in rig.events()


@pytest.mark.parametrize(
    ("fault", "line"),
    [("no_permission", "USB access"), ("adc_unlocked", "scope"), ("no_target", "target")],
)
def test_the_doctor_says_what_to_fix(rig, command, fault, line):
    rig.inject(**{fault: True})
    status, words = command("doctor")
    assert status
    assert f"FIX {line}" in words
    assert "bench=simulator is ready" in words


def test_the_doctor_finds_an_arduino_and_its_meter(desk, command):
    status, words = command("doctor", "--bench", "serial")
    assert status
    assert "FIX board no Arduino Uno found; plug it in" in words

    board = desk.plug(NanoEvery(desk, None, desk.folder))
    desk.set_sensor(address=0x41, idle_ma=25)
    flags = ["--bench", "serial", "--meter", "ina219"]
    assert "FIX meter no INA219 can be read at address 0x40" in command("doctor", *flags)[1]
    status, words = command("doctor", *flags, "--meter-address", "0x41")
    assert not status
    assert f"ok board {board.port} (Arduino Nano Every)" in words
    assert "INA219, 5.00 V and 25.0 mA" in words
    assert board.erasures == 0


def test_the_doctor_names_this_machine(command):
    status, words = command("doctor", "--bench", "native")
    assert not status
    assert "bench=native is ready" in words
