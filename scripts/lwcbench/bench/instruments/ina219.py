"""An INA219 on an I2C bus of this machine. The registers are from TI's data sheet, SBOS448."""

import errno
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import smbus2

from lwcbench.errors import BenchFault
from lwcbench.model.wiring import Sensor

CONFIGURATION, SHUNT_VOLTAGE, BUS_VOLTAGE = 0, 1, 2
RESET, AFTER_RESET = 0x8000, 0x399F
# Ranges of 32 V and 320 mV; one sample of the bus and the mean of 64 of the shunt; one conversion.
CONVERT_ONCE = 1 << 13 | 3 << 11 | 3 << 7 | 14 << 3 | 3
CONVERSION_SECONDS, POLL_SECONDS, MOST_POLLS = 0.035, 0.002, 100
READY, OVERFLOW = 2, 1  # in the register of the bus voltage
SHUNT_STEP_VOLTS, BUS_STEP_VOLTS, SHUNT_LIMIT_STEPS = 10e-6, 4e-3, 32_000
OFFSET_STEPS = 20  # the most that it reads without a current: 200 µV, in this range and grade A
LEAST_BUS_VOLTS = 1.0


class Reading(NamedTuple):
    bus_volts: float
    amperes: float

    @property
    def mw(self) -> float:
        return 1e3 * self.bus_volts * self.amperes


class Ina219:
    """The power is computed here, from the two voltages, so the chip needs no calibration."""

    def __init__(self, bus: smbus2.SMBus, sensor: Sensor) -> None:
        self._bus, self._sensor = bus, sensor
        self._write(CONFIGURATION, RESET)
        if (found := self._read(CONFIGURATION)) != AFTER_RESET:
            raise BenchFault(
                f"the chip at {_place(sensor)} is no INA219: after a reset its first register "
                f"holds 0x{found:04X}, not 0x{AFTER_RESET:04X}; check meter_address"
            )

    def _write(self, register: int, value: int) -> None:
        self._bus.write_i2c_block_data(self._sensor.address, register, list(value.to_bytes(2)))

    def _read(self, register: int, signed: bool = False) -> int:
        """SMBus's own words have their low byte first, and the INA219's their high byte."""
        word = self._bus.read_i2c_block_data(self._sensor.address, register, 2)
        return int.from_bytes(word, signed=signed)

    def _convert(self) -> int:
        self._write(CONFIGURATION, CONVERT_ONCE)
        time.sleep(CONVERSION_SECONDS)
        for _ in range(MOST_POLLS):
            if (bus := self._read(BUS_VOLTAGE)) & READY:
                return bus
            time.sleep(POLL_SECONDS)
        raise BenchFault("the INA219 never finishes a conversion; check its VCC and GND")

    def read(self) -> Reading:
        """The mean over the next 35 ms."""
        bus, shunt = self._convert(), self._read(SHUNT_VOLTAGE, signed=True)
        amperes = shunt * SHUNT_STEP_VOLTS / self._sensor.shunt_ohms
        reading = Reading((bus >> 3) * BUS_STEP_VOLTS, amperes)
        if shunt < -OFFSET_STEPS:
            raise BenchFault(
                f"the INA219 reads {1e3 * reading.amperes:.1f} mA, so it is wired in reverse; "
                "put the supply on VIN+ and the board on VIN-"
            )
        if shunt >= SHUNT_LIMIT_STEPS or bus & OVERFLOW:
            raise BenchFault(
                f"the INA219 overflows, at {reading.amperes:.3g} A or more; look for a short "
                "circuit, or fit a smaller shunt and set meter_shunt_ohms"
            )
        if reading.bus_volts < LEAST_BUS_VOLTS:
            raise BenchFault(
                f"the INA219 finds only {reading.bus_volts:.2f} V on VIN-; switch the supply on, "
                "and join its ground to the sensor's"
            )
        if shunt <= OFFSET_STEPS:
            offset_ma = 1e3 * OFFSET_STEPS * SHUNT_STEP_VOLTS / self._sensor.shunt_ohms
            raise BenchFault(
                "no current flows through the INA219; the board must have no other supply, so cut "
                "the 5 V wire of its USB cable and put the sensor there. A current of up to "
                f"{offset_ma:.2g} mA is lost in its offset, and needs a larger shunt"
            )
        return reading


def _place(sensor: Sensor) -> str:
    return f"address 0x{sensor.address:02X} of /dev/i2c-{sensor.bus}"


@contextmanager
def connect(sensor: Sensor) -> Iterator[Ina219]:
    remedies = {
        errno.ENOENT: "there is no such bus; enable I2C (on a Raspberry Pi in raspi-config), run "
        "`sudo modprobe i2c-dev`, or set meter_bus",
        errno.EACCES: "there is no permission; run `sudo usermod -aG i2c $USER` and log in again",
        errno.EBUSY: "the kernel's driver holds it; run `sudo modprobe -r ina2xx`",
    }
    try:
        with smbus2.SMBus(sensor.bus) as bus:
            yield Ina219(bus, sensor)
    except OSError as error:
        silent = (
            f"it does not answer ({error.strerror}); check SDA, SCL, VCC, GND and meter_address"
        )
        remedy = remedies.get(error.errno or 0, silent)
        raise BenchFault(f"no INA219 can be read at {_place(sensor)}: {remedy}") from None
