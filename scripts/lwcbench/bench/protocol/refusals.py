"""Why the harness has refused a call, in words that give the operation and the sizes."""

from lwcbench import kinds
from lwcbench.errors import BuildFailure, Status
from lwcbench.model.keys import Call
from lwcbench.model.records import Built

NO_ROOM, STACK_OVERFLOW, OUTPUT_OVERRUN, NO_HEAP = CODES = range(17, 21)
ABORT = 22


class Overrun(BuildFailure):
    """After the command `k`, this is a write beyond all the room that the output has."""


def aborted(place: bytes) -> BuildFailure:
    """`place` is a line and a file's name, if the C library has passed them on."""
    if line := int.from_bytes(place[:2], "little"):
        file = place[2:].decode(errors="replace")
        return BuildFailure(Status.CRASHED, f"its assert at {file}:{line} fails")
    return BuildFailure(Status.CRASHED, "it calls abort(), as an assert does that fails")


def describe(call: Call, built: Built | None) -> str:
    if built:
        return kinds.named(built.build.kind).describe(call)
    return f"operation {call.operation} of {call.message_bytes} bytes"


def _buffer_bytes(call: Call, built: Built) -> int:
    return len(call.data) + kinds.named(built.build.kind).output_bytes(call, built.sizes)


def failure(code: int, call: Call, stack_bytes: int, built: Built | None) -> BuildFailure:
    """`stack_bytes` is the stack that earlier calls are known to have needed."""
    what = describe(call, built)
    if code == OUTPUT_OVERRUN:
        return Overrun(Status.WRONG_OUTPUT, f"it writes past the end of its output, in {what}")
    if not built or not built.sizes:
        cause = (
            "does not fit the RAM" if code == NO_ROOM else "has a stack that reaches the buffers"
        )
        return BuildFailure(Status.TOO_LARGE, f"{what} {cause}")

    buffers, ram = _buffer_bytes(call, built), built.chip_ram_bytes
    static, left = ram - built.free_ram_bytes, built.free_ram_bytes - buffers
    if code == NO_ROOM:
        needed = static + buffers + stack_bytes
        reason = (
            f"{what} does not fit the RAM of {ram} bytes: it needs {needed} "
            f"({static} of static data, {buffers} of buffers, {stack_bytes} of stack), and the "
            "harness needs its own stack too"
        )
    else:
        grows = "its stack and heap" if built.uses_heap else "its stack"
        event = "malloc finds no room" if code == NO_HEAP else "its stack reaches the buffers"
        reason = (
            f"{event} in {what}: with the harness's, {grows} would take over the {left} bytes that "
            f"static data and buffers leave of the RAM's {ram}"
        )
    return BuildFailure(Status.TOO_LARGE, reason)
