"""The host's side of the harness's commands. docs/internals/protocol.md describes each."""

import itertools
import struct
from collections.abc import Callable
from typing import NamedTuple, Protocol

from lwcbench import kinds
from lwcbench.bench.protocol import refusals, simpleserial
from lwcbench.errors import BuildFailure, Glitch, Status
from lwcbench.kinds import Call
from lwcbench.kinds.operation import COINS_BYTES, NULL_IF_EMPTY, TELL_RETURN
from lwcbench.model import Built

PIECE_BYTES = 64
PAINTS = (0xAA, 0x55)  # no byte equals both

# How long a request may take. The slowest finalist's reference code needs 0.44 million per byte.
COMMAND_CYCLES = 2_000_000
CALL_CYCLES, CALL_CYCLES_PER_BYTE = 100_000_000, 2_000_000
TIMER_CYCLES = 2**32 - 1  # only a message of megabytes gets more, and then fewer for each byte
CYCLES_PER_STREAMED_BYTE = 10_000
LENGTH_BYTES = 4  # with which an output tells its length
LOOP_PATIENCE = 10

CALLING_COMMANDS = "tskl"
Meanwhile = Callable[[], object] | None  # what the host does between a request and its reply

LINK_ERRORS = {
    1: "unknown command",
    2: "bad CRC",
    4: "bad length",
    5: "unexpected zero",
    16: "bad argument",
    21: "the core has taken a fault",
}


ODD_OUTPUT = 0x80


class Layout(NamedTuple):
    """Where the harness puts a job's buffers, and how it calls the code."""

    room: int = 0  # the spare bytes before and after each buffer
    odd: int = 0  # a bit for each part of the input that starts at an odd address, and ODD_OUTPUT
    in_place: bool = False  # whether the last part lies where the output does
    cut: int = 0  # the bytes by which the last part is too short
    guarded: bool = False  # whether the harness restores the registers after a timed call too
    twin: bool = False  # whether a second set of buffers follows, so that a loop can take turns
    null: bool = False  # whether the code gets a null pointer for an empty buffer

    def as_bytes(self) -> bytes:
        """`null` is an option of the adapter, and goes with the operation's number."""
        return bytes(self[:-1]).rstrip(b"\0")


PLAIN = Layout()


class Inspection(NamedTuple):
    """What one call has done beside its work."""

    stack_bytes: int
    registers: int  # a bit for each that it has failed to restore
    past_output: int  # how far it has written, in bytes
    before_output: int
    parts: int  # a bit for each part of the input that it has written to, or next to


class Lap(NamedTuple):
    """What a loop of calls has taken. Only a host counts these, and a count that it lacks is 0."""

    nanoseconds: int
    cycles: int


class Link(Protocol):
    waited_cycles: int  # roughly, for the last frame

    def write(self, frame: bytes) -> None: ...

    def read_frame(self, cycles: int) -> bytes:
        """The next frame without its closing zero, if it comes within so many CPU cycles."""


class Harness:
    def __init__(
        self, link: Link, built: Built | None = None, max_cycles: int | None = None
    ) -> None:
        """With the record of the build, a refusal can give its sizes."""
        self._link, self._built, self._max_cycles = link, built, max_cycles
        self._waited_cycles = 0  # for the last answer
        self._call: Call | None = None
        self._stack_bytes = 0
        self._tags = itertools.cycle(range(1, 256))
        self._input, self._output_bytes, self._layout = b"", 0, PLAIN
        self.requests = self.calls = 0  # so far; and how many of them have run the code
        self.tells_return = bool(built and built.takes_options and kinds.of(built).returns_status)
        self.returned_failure = False  # in the call whose output was read last

    def build_id(self) -> str:
        return self._ask("i", b"", 8).hex()

    def load(self, call: Call, stack_bytes: int = 0, layout: Layout = PLAIN) -> None:
        """Send a job, if that leaves `stack_bytes` of RAM to the implementation."""
        data = call.data[: len(call.data) - layout.cut]
        self._call, self._stack_bytes, self._input = call, stack_bytes, data
        self._layout = layout
        options = NULL_IF_EMPTY * layout.null | TELL_RETURN * self.tells_return
        job = struct.pack("<BIII", call.operation.number | options, *call.lengths, stack_bytes)
        sizes = self._ask("n", job + layout.as_bytes(), 8)
        wanted, self._output_bytes = struct.unpack("<II", sizes)
        if wanted != len(data):
            reason = f"the sizes in api.h make an input of {wanted} bytes, the vectors {len(data)}"
            raise BuildFailure(Status.WRONG_OUTPUT, reason)
        self.refill()

    def load_twins(self, call: Call, twin: Call, layout: Layout) -> None:
        """Send two jobs of the same shape, between which a loop takes turns."""
        self.load(twin, 0, layout._replace(twin=True))
        self._ask("d", b"", 0)
        self._call, self._input = call, call.data
        self.refill()

    def rehearse(self) -> None:
        """Send the last job and read its output as if it had run, which tries the link alone."""
        if self._call:
            self.load(self._call, self._stack_bytes, self._layout)
            self.output()

    def refill(self) -> None:
        """Send the job's input again, which a call may have changed."""
        if self._call and self._built and self._built.draws_random:
            self._ask("g", self._call.coins[:COINS_BYTES].ljust(COINS_BYTES, b"\0"), 0)
        for at in range(0, len(self._input), PIECE_BYTES):
            self._ask("m", struct.pack("<I", at) + self._input[at : at + PIECE_BYTES], 0)

    def address_of(self, part: int) -> int:
        return self._ask_number("a", bytes([part]))

    def calibrate(self) -> None:
        """Time a bare return, which later times leave out. The trigger pulses once."""
        self._ask_number("c", b"")

    def cycles(self) -> int:
        """Call the implementation under the timer. The trigger pulses once.

        The timer has 32 bits. How long the answer has taken shows how often it has wrapped.
        """
        counted = self._ask_number("t", b"", self._call_cycles())
        if self._call_cycles() <= TIMER_CYCLES:
            return counted
        wraps = round((self._waited_cycles - counted) / (TIMER_CYCLES + 1))
        return counted + max(wraps, 0) * (TIMER_CYCLES + 1)

    def loop(self, calls: int, cycles: int, meanwhile: Meanwhile = None) -> Lap:
        """Call the implementation again and again, which should take about so many `cycles`."""
        deadline = self._call_cycles() + LOOP_PATIENCE * cycles
        reply = self._ask("l", struct.pack("<I", calls), 16, deadline, meanwhile)
        return Lap(*struct.unpack("<QQ", reply))

    def rest(self, meanwhile: Callable[[], object]) -> None:
        """Let the chip sleep until `meanwhile` has returned."""

        def then_wake() -> None:
            meanwhile()
            self._link.write(b"\0")

        self._ask("z", b"", 0, COMMAND_CYCLES, then_wake)

    def inspect(self, paint: int, at_most: int | None = None) -> Inspection:
        """Call the implementation on painted RAM, and learn of its flaws."""
        reply = self._ask("k", bytes([paint]), 12, at_most or self._call_cycles())
        return Inspection(*struct.unpack("<IIBBBx", reply))

    def stack_bytes(self, paint: int) -> int:
        """Call the implementation on painted RAM. A write past its output is an error."""
        return self._ask_number("s", bytes([paint]), self._call_cycles())

    def heap_bytes(self) -> int:
        """The most that the heap has taken since the reset. Only a build that has one can tell."""
        return self._ask_number("h", b"")

    def constructor_stack_bytes(self) -> int:
        """Only a build that has constructors can tell."""
        return self._ask_number("b", b"")

    def output(self) -> bytes:
        whole = b"".join(
            self._ask("o", struct.pack("<I", at), min(PIECE_BYTES, self._output_bytes - at))
            for at in range(0, self._output_bytes, PIECE_BYTES)
        )
        self.returned_failure = self.tells_return and whole[0] != 0
        output = whole[1:] if self.tells_return else whole
        if not (self._call and self._call.operation.tells_length):
            return output
        start = len(self._call.operation.verdict)
        length = int.from_bytes(output[start : start + LENGTH_BYTES], "little")
        return output[:start] + output[start + LENGTH_BYTES :][:length]

    def _call_cycles(self) -> int:
        if self._max_cycles:
            return self._max_cycles + COMMAND_CYCLES
        length = max(len(self._input), self._call.parameters.message_bytes if self._call else 0)
        most = max(TIMER_CYCLES, CYCLES_PER_STREAMED_BYTE * length)
        return min(CALL_CYCLES + CALL_CYCLES_PER_BYTE * length, most)

    def _ask_number(self, command: str, data: bytes, cycles: int = COMMAND_CYCLES) -> int:
        return int.from_bytes(self._ask(command, data, 4, cycles), "little")

    def _ask(
        self,
        command: str,
        data: bytes,
        length: int,
        cycles: int = COMMAND_CYCLES,
        meanwhile: Meanwhile = None,
    ) -> bytes:
        tag = next(self._tags)
        self.requests += 1
        self.calls += command in CALLING_COMMANDS
        self._link.write(simpleserial.request(command, tag, data))
        if meanwhile:
            meanwhile()
        kind, answer = self._read_reply(cycles)
        self._waited_cycles = self._link.waited_cycles
        if kind != "r" or answer[:1] != bytes([tag]) or len(answer) != 1 + length:
            raise Glitch(f"the reply to '{command}' is stale: it answers another request")
        if self._read_reply(COMMAND_CYCLES) != ("e", b"\0"):
            raise Glitch(f"the reply to '{command}' is not acknowledged")
        return answer[1:]

    def _read_reply(self, cycles: int) -> tuple[str, bytes]:
        kind, data = simpleserial.reply(self._link.read_frame(cycles))
        status = data[0] if kind == "e" and data else 0
        if status == refusals.ABORT:
            raise refusals.aborted(data[1:])
        if status in refusals.CODES and self._call:
            raise refusals.failure(status, self._call, self._stack_bytes, self._built)
        if status:
            meaning = LINK_ERRORS.get(status, "unknown")
            raise Glitch(f"the target answers with error status {status} ({meaning})")
        return kind, data
