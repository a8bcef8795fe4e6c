"""lwcbench run: Snakemake with a progress bar, the result at the end, and errors in brief."""

import os
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from lwcbench.cli.progress import Progress
from lwcbench.errors import Problem
from lwcbench.model import configfiles
from lwcbench.model.paths import ROOT

INTERRUPTED = 130  # the shell's status for Ctrl-C
LWCBENCH = "./run lwcbench" if Path(sys.prefix) == ROOT / ".venv" else "lwcbench"
# What Snakemake or a step says, and the one line that stands for all of it.
REMEDIES = {
    r"KeyboardInterrupt|Terminating processes on user request": (
        "Interrupted. Run the same command again, and the study goes on where it stopped."
    ),
    r"No space left on device|Disk quota exceeded": (
        "error: the disk is full. Free some space and run again; finished steps are kept."
    ),
    r"(?:Permission denied|Read-only file system): '(.*(?:\.snakemake|results|\.cache).*)'": (
        r"error: \1 cannot be written. Make its folder writable, or run from another folder."
    ),
    r"Directory cannot be locked": (
        "error: another run has locked this folder. If that run was killed, remove its lock with: "
        f"{LWCBENCH} run --unlock"
    ),
}


def _shipped(argument: str) -> str:
    """A study or a profile is one of ours, unless the working folder has one of that name."""
    ours = argument.startswith(("studies/", "profiles/")) and not Path(argument).exists()
    return str(ROOT / argument) if ours and (ROOT / argument).exists() else argument


def _copy_of(stream: TextIO) -> TextIO:
    return open(os.dup(stream.fileno()), "w", encoding=stream.encoding, errors="replace")


@contextmanager
def _diverted(stream: TextIO, take: Callable[[str], None]) -> Iterator[None]:
    """Pass on each line that this process, or a child of it, writes to the stream."""
    reading, writing = os.pipe()

    def pass_on() -> None:
        with open(reading, encoding=stream.encoding, errors="replace") as lines:
            for line in lines:
                with suppress(OSError):  # a full pipe would stop the run, so keep reading
                    take(line)

    reader = threading.Thread(target=pass_on, daemon=True)
    reader.start()
    with _copy_of(stream) as original:
        os.dup2(writing, stream.fileno())
        os.close(writing)
        try:
            yield
        finally:
            stream.flush()
            os.dup2(original.fileno(), stream.fileno())
            reader.join()


def _check_config(arguments: list[str]) -> None:
    """Snakemake reads these before the Snakefile, whose own check may then come too late."""
    from snakemake.cli import get_argument_parser

    options = get_argument_parser().parse_args(arguments)
    files = [Path(name) for name in options.configfile or []]
    for file in files:
        if not file.exists() or file.is_dir():
            raise Problem(f"--configfile: there is no file {file}")
    configfiles.check(files, options.config or [])


def _snakemake(arguments: list[str]) -> int:
    """Run it in this process, so that signals reach it and nothing outlives the command."""
    sys.argv = ["snakemake", "--snakefile", str(ROOT / "Snakefile"), *map(_shipped, arguments)]
    try:
        from snakemake.cli import main

        from lwcbench.jobs import closing

        _check_config(sys.argv[1:])
        with closing.AT_END:
            main()
    except Problem as problem:
        print(f"error: {problem}", file=sys.stderr)
        return 1
    except SystemExit as ending:
        if isinstance(ending.code, str):
            print(ending.code, file=sys.stderr)
            return 1
        return ending.code or 0
    except (KeyboardInterrupt, OSError):
        traceback.print_exc()
        return 1
    return 0


def explain(lines: str) -> str:
    """Why a run has failed, as briefly as its lines allow."""
    from lwcbench.jobs import closing

    for symptom, remedy in REMEDIES.items():
        if found := re.search(symptom, lines):
            return found.expand(remedy)
    if "Traceback" in lines:  # a bug of ours, whose report needs all of it
        return lines.rstrip()
    own_error = re.search(r"(?ms)^error: .*", lines)
    return (closing.failed_steps(lines) or (own_error[0] if own_error else lines)).rstrip()


def run(arguments: list[str]) -> int:
    """Return the exit status. What the run prints is kept back, so that the result comes last."""
    printed: list[str] = []
    with _copy_of(sys.stderr) as terminal:
        progress = Progress(terminal)
        with _diverted(sys.stdout, printed.append), _diverted(sys.stderr, progress.take):
            status = _snakemake(arguments)
        progress.close()

    held = "".join(progress.held)
    if not status and "Nothing to be done" in held:
        print("Nothing to be done: every result is up to date.", file=sys.stderr)
    elif not status and not progress.has_bar:
        print(held, end="", file=sys.stderr)
    print("".join(printed), end="", flush=True)
    if status and held:
        explanation = explain(held)
        print(explanation, file=sys.stderr)
        if explanation.startswith("Interrupted"):
            return INTERRUPTED
    return status
