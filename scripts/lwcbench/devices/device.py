"""What every device does, and what only some of them can do."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Literal, NamedTuple, Protocol, TypeVar

from lwcbench.link.protocol import Harness
from lwcbench.model.errors import BenchFault, Glitch
from lwcbench.model.image import Image
from lwcbench.model.wiring import Wiring

T = TypeVar("T")
ATTEMPTS = 3


class ForeignBuild(BenchFault):
    """The chip answers with another build's id."""


class Tally(NamedTuple):
    cycles: int
    instructions: int


class Stack(NamedTuple):
    """How far the stack pointer has sunk since the trigger rose."""

    depth: int
    return_bytes: int  # that a call instruction takes

    def beyond(self, bare_return: "Stack") -> int:
        """The call's own stack, with its return address."""
        return self.depth - bare_return.depth + self.return_bytes


class Fence(NamedTuple):
    access: Literal["r", "w"]  # which is to be noted
    addresses: range


class Sighting(NamedTuple):
    pc: int
    address: int
    function: str


class Seen(NamedTuple):
    """The first instruction that has differed from the recorded call, or crossed a fence."""

    whole: bool  # whether the engine has had room for all of the recorded call
    branch: Sighting | None = None
    address: Sighting | None = None
    read: Sighting | None = None
    write: Sighting | None = None


class Profile(NamedTuple):
    """Counts by the name of the function and the mnemonic of the instruction."""

    cycles: Counter[tuple[str, str]]
    instructions: Counter[tuple[str, str]]


class Counters(Protocol):
    """A view inside the chip, of what runs while `pulse` holds the trigger high."""

    def count(self, pulse: Callable[[], object]) -> Tally: ...

    def profile(self, pulse: Callable[[], object]) -> Profile: ...

    def stack(self) -> Stack:
        """During the last pulse."""

    def watch(self, pulse: Callable[[], object], records: bool, fences: Sequence[Fence]) -> Seen:
        """Either record the jumps and the addresses, or compare them with the recorded ones."""


class Device(ABC):
    clock_hz: float  # as it really is, which may differ a little from what the wiring asks for
    counters: Counters | None = None  # only a simulated chip has them

    def __init__(self, wiring: Wiring, image: Image, cleanup: ExitStack) -> None:
        """Connect to the chip that is to run `image`. The caller closes `cleanup` when done."""
        self.wiring, self.image = wiring, image
        self.harness = Harness(self, image.record)
        self.retries: list[str] = []

    @abstractmethod
    def program(self) -> None:
        """Put the build on the chip and start it."""

    @abstractmethod
    def reset(self) -> None:
        """Restart the chip, and forget what it has sent."""

    @abstractmethod
    def write(self, frame: bytes) -> None: ...

    @abstractmethod
    def read_frame(self, cycles: int) -> bytes: ...

    def flash(self) -> None:
        self.program()
        self.retrying(self.confirm_build)

    def ensure_flashed(self) -> None:
        """Flash the chip unless it runs this build. An earlier flash may have been overwritten."""
        try:
            self.reset()
            self.confirm_build()
        except (Glitch, ForeignBuild):
            self.flash()

    def clear_heap(self) -> None:
        """Start afresh if the code has a heap, so that what earlier calls have leaked is gone."""
        if self.image.record.uses_heap:
            self.reset()

    def confirm_build(self) -> None:
        found, expected = self.harness.build_id(), self.image.record.build_id
        if found != expected:
            raise ForeignBuild(
                f"the chip runs build {found}, not {expected}; is another program using the board?"
            )

    def retrying(self, action: Callable[[], T]) -> T:
        """Do `action`. After a glitch, reset the chip and try again, up to ATTEMPTS times."""
        for _ in range(ATTEMPTS - 1):
            try:
                return action()
            except Glitch as glitch:
                self.retries.append(str(glitch))
                self.reset()
        try:
            return action()
        except Glitch as glitch:
            raise BenchFault(f"after {ATTEMPTS} tries, {glitch}") from None
