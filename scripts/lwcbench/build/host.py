"""Programs for the machine that the pipeline runs on: the engines, and the `ref` code."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from lwcbench import kinds
from lwcbench.build import includes
from lwcbench.build.recipe import WARNINGS
from lwcbench.errors import Problem
from lwcbench.model.keys import NULL_IF_EMPTY, TELL_RETURN, Call
from lwcbench.tools import host

# Without fused multiply-adds, simulated traces are the same on every CPU.
FLAGS = ["-std=c11", "-O2", "-ffp-contract=off", *WARNINGS]


def build(files: Sequence[Path], program: Path, extra_flags: Sequence[str] = ()) -> list[Path]:
    """Compile the C files among `files`, with the folders of the headers as the include path.

    Return the files that the compiler has read, apart from the system's headers.
    """
    flags = [*extra_flags, "-MMD", "-MF", "-", "-o", str(program)]
    sources = [str(file) for file in files if file.suffix == ".c"]
    folders = dict.fromkeys(f"-iquote{file.parent}" for file in files if file.suffix == ".h")
    done = subprocess.run(
        [host.compiler(), *FLAGS, *folders, *sources, *flags], capture_output=True
    )
    if done.returncode:
        messages = done.stderr.decode(errors="replace").strip()
        raise Problem(f"{program.name} does not compile for the host:\n{messages}")
    return includes.prerequisites(os.fsdecode(done.stdout))


def evaluate(program: Path, kind_name: str, calls: Sequence[Call]) -> list[bytes]:
    """The outputs of a program built with firmware/host/main.c.

    It gets null for an empty buffer, and must not return a failure.
    """
    kind = kinds.named(kind_name)
    options = NULL_IF_EMPTY | TELL_RETURN if kind.returns_status else 0
    lines = "".join(
        f"{call.operation | options} {call.message_bytes} {call.ad_bytes} {call.data.hex()}\n"
        for call in calls
    )
    # Far more than any reference code needs: it is here to end an endless loop.
    seconds = 20 + len(lines) / 20_000
    try:
        done = subprocess.run(
            [program.absolute()],
            input=lines,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        raise Problem(f"{program} has not finished after {seconds:.0f} s") from None
    if done.returncode:
        raise Problem(f"{program} crashes with status {done.returncode}. {done.stderr}".strip())
    outputs = [bytes.fromhex(line) for line in done.stdout.splitlines()]
    if not kind.returns_status:
        return outputs
    for call, output in zip(calls, outputs, strict=True):
        if output[0]:
            raise Problem(f"{program} returns a failure in {kind.describe(call)}")
    return [output[1:] for output in outputs]
