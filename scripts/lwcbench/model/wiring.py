"""Which device and which instrument make up a bench, and what they must know of the chip."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, NonNegativeFloat, NonNegativeInt

from lwcbench.model.records import Record
from lwcbench.model.terms import BenchName, CycleSource
from lwcbench.model.validation import Schema


class Board(Record):
    """How a ChipWhisperer programs the chip."""

    programmer: str
    signature: str


class Arduino(Schema):
    """How a board is found and programmed over its USB cable. docs/extending.md explains it."""

    usb_ids: list[Annotated[str, Field(pattern=r"^[0-9a-f]{4}:[0-9a-f]{4}$")]]
    flasher: Annotated[list[str], Field(min_length=1)]
    touch: bool = False
    loader_bytes: NonNegativeInt = 0
    start_seconds: NonNegativeFloat


class Sensor(Record):
    """Where an INA219 is, and what it measures across."""

    bus: int
    address: int
    shunt_ohms: float


class Flash(Schema):
    """The wait states of an emulated chip's flash. docs/emulator.md explains them."""

    line_bytes: Annotated[int, Field(ge=4)]
    jump_cycles: NonNegativeInt
    next_cycles: NonNegativeInt
    data_cycles: NonNegativeInt
    cache_lines: Annotated[int, Field(ge=0, le=4096)] = 0
    caches_data: bool = False
    reads_ahead: bool = False
    ram_cycles: NonNegativeInt = 0


class Wiring(Record):
    bench: BenchName
    device: str  # a module in devices/
    instrument: str | None  # a module in instruments/
    clock_hz: int
    cycles_per_bit: int  # of the serial port
    cycle_source: CycleSource
    registers: list[str] = Field(default_factory=list)  # their names, unless they are r0, r1, ...
    # A simulated device needs these.
    engine: Path | None = None
    chip: str = ""  # the engine's name for it
    flash: Flash | None = None
    # A ChipWhisperer needs these.
    board: Board | None = None
    scope_serial: str | None = None
    # A board on a serial port needs these. Without a port, it is found by its USB id.
    arduino: Arduino | None = None
    port: str | None = None
    # The native bench has this. Its `engine`, if it has one, is a program that runs the process.
    machine: str | None = None
    # So does a bench with a power meter.
    sensor: Sensor | None = None

    def at(self, port: str) -> "Wiring":
        """The port is no part of a job's params, since another port does not change a result."""
        return self.model_copy(update={"port": port or None})
