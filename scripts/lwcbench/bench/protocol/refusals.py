"""Why the harness has refused a call, in words that give the operation and the sizes."""

from lwcbench.errors import BuildFailure, Status, TooLarge
from lwcbench.kinds import Call
from lwcbench.model import Built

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


def failure(code: int, call: Call, stack_bytes: int, built: Built | None) -> BuildFailure:
    """`stack_bytes` is the stack that earlier calls are known to have needed."""
    if code == OUTPUT_OVERRUN:
        return Overrun(Status.WRONG_OUTPUT, f"it writes past the end of its output, in {call}")
    if not built or not built.sizes:
        cause = (
            "does not fit the RAM" if code == NO_ROOM else "has a stack that reaches the buffers"
        )
        return TooLarge(f"{call} {cause}")

    buffers = len(call.data) + call.output_bytes(built.sizes | built.optional_sizes)
    ram = built.chip_ram_bytes
    static, left = ram - built.free_ram_bytes, built.free_ram_bytes - buffers
    if code == NO_ROOM:
        needed = static + buffers + stack_bytes
        reason = (
            f"{call} does not fit the RAM of {ram} bytes: it needs {needed} "
            f"({static} of static data, {buffers} of buffers, {stack_bytes} of stack), and the "
            "harness needs its own stack too"
        )
    else:
        grows = "its stack and heap" if built.uses_heap else "its stack"
        event = "malloc finds no room" if code == NO_HEAP else "its stack reaches the buffers"
        reason = (
            f"{event} in {call}: with the harness's, {grows} would take over the {left} bytes that "
            f"static data and buffers leave of the RAM's {ram}"
        )
    return TooLarge(reason)
