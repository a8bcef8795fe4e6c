"""The time and memory of a Snakemake run."""

import json
import resource
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

# Snakemake, which at its very end writes down the CPU time of its own process.
SNAKEMAKE = """
import atexit, pathlib, time
atexit.register(lambda: pathlib.Path("own-seconds.json").write_text(str(time.process_time())))
from snakemake.cli import main
main()
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float  # of all its processes
    own_cpu_seconds: float  # of Snakemake's process
    megabytes: float  # the peak of all its processes together, if that was watched


def _memory_bytes(process: psutil.Process) -> int:
    """The proportional set size, which counts a page that several processes share only once."""
    total = 0
    for part in [process, *process.children(recursive=True)]:
        with suppress(psutil.Error):
            total += part.memory_full_info().pss
    return total


def _cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def snakemake(folder: Path, *arguments: str, watch_memory: bool = False) -> Cost:
    """Watching looks four times a second, which disturbs the times a little."""
    command = [sys.executable, "-c", SNAKEMAKE, "--cores", "1", *arguments]
    with (folder / "output.txt").open("w") as output:
        start, cpu_before, peak = time.perf_counter(), _cpu_seconds_of_children(), 0
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=subprocess.STDOUT)
        while watch_memory and process.returncode is None:
            peak = max(peak, _memory_bytes(psutil.Process(process.pid)))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.25)
    if process.wait():
        sys.exit((folder / "output.txt").read_text())
    return Cost(
        seconds=time.perf_counter() - start,
        cpu_seconds=_cpu_seconds_of_children() - cpu_before,
        own_cpu_seconds=json.loads((folder / "own-seconds.json").read_text()),
        megabytes=peak / 1e6,
    )
