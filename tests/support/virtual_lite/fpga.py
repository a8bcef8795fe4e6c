"""The Lite's FPGA: clock, pins, and the capture with its buffer, decimation and offset.

As the real one, it goes on recording until its buffer is full, however few samples are wanted.
"""

import os
import signal
import time
from collections import defaultdict

import numpy as np

from lwcbench.model.scopes import Window

GAIN, SETTINGS, STATUS, DATA, CLOCK, SYSTEM_HZ, ADC_HZ, VERSION = 0, 1, 2, 3, 6, 7, 8, 10
DECIMATE, SAMPLES, WAITING, TRIG_COUNT, OFFSET = 15, 16, 18, 20, 26
CLOCK_OUT, TRIGGER_PINS, RECONFIGURE, PINS = 38, 39, 52, 55
RESET, HIGH_GAIN, RISING_EDGE, ARM, FORCE = 0x01, 0x02, 0x04, 0x08, 0x40
BUFFER_SAMPLES, RECORDED_SAMPLES = 24_573, 24_439
NRST, PDIC = 0, 4


def _level(bits):
    """None unless the pin is driven."""
    return bits >> 1 & 1 if bits & 1 else None


class Fpga:
    def __init__(self, rig, target):
        self.rig, self.target = rig, target
        self.registers = defaultdict(lambda: bytearray(16))
        self.armed = self.deaf = self.unplugged = self.unlocked = False
        self.codes, self.trig_count = np.zeros(0, np.uint32), 0
        self.full_at = 0

    def number(self, address):
        return int.from_bytes(self.registers[address], "little")

    def clock_hz(self):
        _, multiplier, divider = self.registers[CLOCK][:3]
        return 96e6 * (multiplier + 1) / (divider + 1)

    def write(self, address, data):
        before = self.registers[address][:]
        self.registers[address][: len(data)] = data
        raised = data[0] & ~before[0] if address == SETTINGS else 0
        if raised & RESET:
            self.registers[SAMPLES][:4] = BUFFER_SAMPLES.to_bytes(4, "little")
        if raised & ARM:
            self._arm()
        if raised & FORCE:
            self._fill(np.full(BUFFER_SAMPLES, 512))
        if address == PINS and before[6] != self.registers[PINS][6]:
            self.target.set_pins(*(_level(self.registers[PINS][6] >> at) for at in (NRST, PDIC)))
        has_clock = self.number(CLOCK_OUT) >> 5 & 3 == 2 and not self.rig.strikes("no_clock")
        self.target.clock_hz = self.clock_hz() if has_clock else 0

    def read(self, address, length):
        value = self.registers[address][:]
        if address == DATA:
            value = self._packed()
        elif address == CLOCK:
            adc = not (self.unlocked or self.rig.strikes("adc_unlocked"))
            value[0] &= 0x1F
            value[0] |= 0x80 | adc << 6 | (not self.rig.strikes("clock_unlocked")) << 5
            value[3] |= 2
        elif address in (STATUS, SYSTEM_HZ, ADC_HZ, VERSION, WAITING, TRIG_COUNT, RECONFIGURE):
            value = self._counted(address).to_bytes(8, "little")
        return bytearray(value[:length].ljust(length, b"\0") if address != DATA else value[:length])

    def _counted(self, address):
        times = 4 if self.registers[CLOCK][0] & 7 == 0 else 1
        return {
            STATUS: 1 if self.armed else 2 * (time.monotonic() >= self.full_at),
            SYSTEM_HZ: 96_000_000,
            ADC_HZ: 0
            if self.rig.strikes("no_adc_clock")
            else int(times * self.clock_hz() / 96e6 * 2**23),
            VERSION: 0x4000,
            WAITING: 4 * (len(self.codes) // 3),
            TRIG_COUNT: self.trig_count % 2**32,
            RECONFIGURE: 0,
        }[address]

    def _arm(self):
        self.rig.log("arm")
        if self.rig.strikes("interrupt"):
            os.killpg(0, signal.SIGINT)
        self.unplugged |= self.rig.strikes("unplug")
        self.unlocked |= self.rig.strikes("lose_lock")
        if not self.rig.strikes("trig_count_not_cleared"):
            self.trig_count = 0

        gain_db = 50 * 3.3 * self.number(GAIN) / 256
        gain_db += 5.5 if self.number(SETTINGS) & HIGH_GAIN else -6.5
        gain = 10 ** (gain_db / 20) * (0.001 if self.rig.strikes("bridged_shunt") else 1)
        decimate = (self.number(DECIMATE) & 0x1FFF) + 1  # 13 bits reach the counter
        samples = min(self.number(SAMPLES) + 3, BUFFER_SAMPLES)
        self.target.arm(
            Window(self.number(OFFSET), decimate, samples), gain, self.rig.seen["unplug"]
        )
        self.armed, self.deaf = True, False
        self.window_cycles = (self.number(OFFSET) + decimate * RECORDED_SAMPLES) / 4

    def send(self, data):
        if self.registers[PINS][:2] != b"\2\1":  # TIO1 receives and TIO2 sends
            return
        self.target.receive(data)
        listening = self.number(TRIGGER_PINS) & 0x20 and self.number(SETTINGS) & RISING_EDGE
        if self.armed and listening and not self.deaf:
            codes, cycles = self.target.trace()
            if cycles and self.rig.strikes("missed_trigger"):
                self.deaf = True
            elif cycles:
                # The virtual chip has answered at once, so the call's own time has passed.
                self.full_at = time.monotonic() + (self.window_cycles - cycles) / self.clock_hz()
                self.trig_count += (8 if self.rig.strikes("slow_target") else 4) * cycles
                self._fill(codes[: len(codes) // 2] if self.rig.strikes("short_trace") else codes)

    def _fill(self, codes):
        self.codes, self.armed = np.array(codes, np.uint32), False

    def _packed(self):
        """Words of three samples. Two bits mark the first one after the trigger."""
        words = self.codes[: len(self.codes) // 3 * 3].reshape(-1, 3) << np.uint32([0, 10, 20])
        return b"\xac" + words.sum(axis=1).astype(">u4").tobytes()
