"""Which device and which instrument make up a bench, and what they must know of the chip."""

from pathlib import Path

from pydantic import Field

from lwcbench.model.records import Record
from lwcbench.model.terms import BenchName, CycleSource


class Board(Record):
    """How a ChipWhisperer programs the chip."""

    programmer: str
    signature: str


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
    # A ChipWhisperer needs these.
    board: Board | None = None
    scope_serial: str | None = None
