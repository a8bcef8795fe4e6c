"""Which device and which instrument make up a bench, and what they must know of the chip."""

from pathlib import Path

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
    # A simulated device needs these.
    engine: Path | None = None
    chip: str = ""  # the engine's name for it
    # A ChipWhisperer needs these.
    board: Board | None = None
    scope_serial: str | None = None
