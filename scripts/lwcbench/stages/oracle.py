"""Running our `ref` code on the host, which gives the right output for any input."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from lwcbench.errors import Problem
from lwcbench.kinds import Call, Kind
from lwcbench.kinds.operation import NULL_IF_EMPTY, TELL_RETURN


def evaluate(program: Path, kind: Kind, calls: Sequence[Call]) -> list[bytes]:
    """The outputs of a program built with firmware/host/main.c.

    It gets null for an empty buffer, and must not return a failure.
    """
    options = NULL_IF_EMPTY | TELL_RETURN if kind.returns_status else 0
    calls = [call.operation.for_the_reference(call) for call in calls]
    jobs = ([call.operation.number | options, *call.lengths, call.data.hex()] for call in calls)
    lines = "".join(" ".join(map(str, job)) + "\n" for job in jobs)
    # Far more than any reference code needs: it is here to end an endless loop.
    seconds = 20 + len(lines) / 20_000
    command = [program.absolute()]
    try:
        done = subprocess.run(command, input=lines.encode(), capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        raise Problem(f"{program} has not finished after {seconds:.0f} s") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace")
        raise Problem(f"{program} crashes with status {done.returncode}. {said}".strip())
    outputs = [bytes.fromhex(line) for line in done.stdout.decode().splitlines()]
    if not kind.returns_status:
        return outputs
    for call, output in zip(calls, outputs, strict=True):
        if output[0]:
            raise Problem(f"{program} returns a failure in {call}")
    return [output[1:] for output in outputs]
