"""One run of a capture: its times, its memory, and what an instrument has observed."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import numpy.typing as npt

Codes = npt.NDArray[np.uint16]  # a trace, as the scope's ADC gives it


class Counted(NamedTuple):
    """The time of a call on a chip."""

    cycles: int
    instructions: int | None = None  # only a simulated chip counts them
    first_call_cycles: int | None = None  # only the first run has them


class Lapped(NamedTuple):
    """The time of a call on a host, where no two are the same."""

    laps_ns: list[float]  # of one call, in each lap
    cycles: float | None  # the median, if the kernel offers a counter


class Trace(NamedTuple):
    """What a scope has recorded."""

    codes: Codes
    trig_count: int
    decimate: int
    windows: int


class Draw(NamedTuple):
    """What a power meter has read."""

    idle_mw: float
    loaded_mw: float
    noise_mw: float  # half the width of the difference's 95 % interval
    looped_ns: float  # the time of one call while the meter looked


Time = Counted | Lapped
Observation = Trace | Draw


@dataclass
class Run:
    time: Time
    observation: Observation | None
    stack_bytes: int
    heap_bytes: int
    input: bytes | None  # the first captures of format 1 do not hold it
    output: str  # hexadecimal
    retries: list[str] = field(default_factory=list)

    @property
    def cycles(self) -> float | None:
        return self.time.cycles

    @property
    def trace(self) -> Trace:
        assert isinstance(self.observation, Trace), "only a bench with a scope gives one"
        return self.observation
