"""The target board: its flash, the simulated chip, and the serial line into the Lite's buffer."""

from pathlib import Path

from lwcbench.bench.devices.engine import Engine
from lwcbench.bench.protocol import simpleserial
from tests.support import avr

BUFFER_BYTES = 200


class Target:
    def __init__(self, rig):
        self.rig, self.stored = rig, rig.folder / "flash.bin"
        self.flash = bytearray(self.stored.read_bytes() if self.stored.exists() else b"")
        self.clock_hz, self.baud, self.in_reset = 0, 38400, False
        self.chip, self.buffer, self.last_reply = None, b"", b""

    def erase(self):
        self.rig.log("erase")
        self.flash.clear()
        self.write_flash(0, b"")

    def write_flash(self, address, page):
        weak = address == 0 and page and self.rig.strikes("weak_supply")
        self.flash[address : address + len(page)] = bytes(len(page)) if weak else page
        self.stored.write_bytes(self.flash)
        self.power_off()

    def change_build_id(self, build_id):
        """As if somebody flashed other firmware."""
        self.flash = self.flash.replace(bytes.fromhex(build_id), bytes(8))
        self.write_flash(0, b"")

    def power_off(self):
        if self.chip:
            self.chip.close()
        self.chip = None

    def set_pins(self, nrst, pdic):
        self.hold_in_reset(pdic == 0)

    def hold_in_reset(self, held):
        self.in_reset = held
        if not held:
            self.restart()
            self.buffer += b"\xff"  # the TX pin has floated

    def restart(self):
        if self.chip:
            self.chip.ask("reset")

    def _engine(self):
        image = self.rig.folder / "flash.hex"
        avr.tool("objcopy", "-I", "binary", "-O", "ihex", self.stored, image)
        return Engine(Path(self.rig.setup["simulator"]), avr.XMEGA, image)

    def _running(self):
        if not self.chip and self.flash and not self.rig.strikes("blank"):
            self.chip = self._engine()
        if not self.chip or self.in_reset:
            return False
        self.chip.ask("wire", self.clock_hz, self.baud)
        return self.chip.run(10_000).state == "idle"

    def receive(self, data):
        if not self._running():
            return
        ends_request = len(data) > 2 and data[-1] == 0
        if ends_request and self.rig.strikes("garbled_request"):
            data = data[:-2] + bytes([data[-2] ^ 0x40 or 1, 0])
        self.chip.ask("send", data.hex())
        reply = self.chip.run(2_000_000_000).sent
        self.buffer = (self.buffer + (reply and self._on_the_line(reply)))[:BUFFER_BYTES]

    def _on_the_line(self, reply):
        previous, self.last_reply = self.last_reply, reply
        answer = reply[: reply.index(0) + 1]
        faults = {
            "bad_crc": reply[:4] + bytes([reply[4] ^ 0x40 or 1]) + reply[5:],
            "stale_reply": previous + reply,
            "lost_reply": b"",
            "cut_reply": reply[:4],
            "lost_ack": answer,
            "error_status": answer + simpleserial.pack(b"e\x01\x63"),
            "overrun": b"\x55" * 300 + reply,
        }
        return next((sent for fault, sent in faults.items() if self.rig.strikes(fault)), reply)

    def waiting(self):
        if self.rig.strikes("chatty") and not self.in_reset and not self.flash:
            self.buffer = b"hello\n" * 8
        return len(self.buffer)

    def take(self, count):
        taken, self.buffer = self.buffer[:count], self.buffer[count:]
        return bytearray(taken)

    def arm(self, window, gain, seed):
        if self._running():
            self.chip.arm(window, gain, seed)

    def trace(self):
        return self.chip.trace() if self.chip else ([], 0)
