"""Whether the start, the middle and the end of each input count, at the lengths of one case.

Vectors are short, and a second build of the same code cuts a length short in the same way.
"""

import math
from collections.abc import Callable

from lwcbench.kinds import Call
from lwcbench.model import Finding
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks import forgery, refusal
from lwcbench.stages.checks.forgery import is_accepted

CHANGES = (0x01, 0x80, 0xFF, 0x55, 0x0F, 0x33)  # as many as it takes to compare 48 bits
Judge = Callable[[bytes], bool]  # of an output


def _ignored_byte(
    caller: Caller, call: Call, name: str, count: int, is_unmoved: Judge, bytes_compared: int
) -> int | None:
    """One of the part's first `count` bytes. A short output can stay the same by chance."""
    changes = CHANGES[: math.ceil(len(CHANGES) / max(bytes_compared, 1))]
    for place in sorted({0, count // 2, count - 1}) if count else []:
        changed = (forgery.forged(call, forgery.flipping(place, bits=b), name) for b in changes)
        if all(is_unmoved(caller.output_of(other)) for other in changed):
            return place
    return None


def _of_a_tag(caller: Caller, call: Call) -> None:
    operation, counts = call.operation, {name: len(part) for name, part in call.parts.items()}
    tag_bytes = forgery.tag_bytes(caller, operation)
    counts[operation.inputs[-1].name] -= tag_bytes
    for name in (buffer.name for buffer in forgery.authenticated(operation)):
        place = _ignored_byte(caller, call, name, counts[name], is_accepted, tag_bytes)
        if place is not None:
            what = f"it accepts a forgery with byte {place} of the {name} changed"
            caller.note(Finding.ACCEPTS_FORGERY, what, call)


def _of_an_output(caller: Caller, call: Call, output: bytes) -> None:
    """The message is the last part of any input."""
    if (brief := call.operation.brief(call)) != call:
        call, output = brief, caller.output_of(brief)
    message, count = call.operation.inputs[-1].name, len(call.inputs[-1])
    place = _ignored_byte(caller, call, message, count, output.__eq__, len(output))
    if place is not None:
        what = f"its output stays the same after byte {place} of the {message} has changed"
        caller.note(Finding.IGNORES_INPUT, what, call)


def inputs(caller: Caller, call: Call, output: bytes) -> None:
    """`output` is the call's own."""
    operation = call.operation
    if operation.tag:
        _of_a_tag(caller, call)
    elif Finding.ACCEPTS_FORGERY in operation.checks and operation.chosen:
        refusal.of_last_input(caller, call, caller.output_of)
    elif Finding.IGNORES_INPUT in operation.checks or operation.offer:
        _of_an_output(caller, call, output)
