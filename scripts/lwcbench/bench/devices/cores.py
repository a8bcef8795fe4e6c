"""Which of this machine's cores runs the code. They need not all be of one kind."""

import ctypes
import os
import sys
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

SYSFS = Path("/sys")
INTELS_FAST_KIND = "cpu_core"


class Core(NamedTuple):
    number: int
    pmu_type: int = 0  # the kernel's number for its kind's counters, if there are several kinds


def _listed(text: str) -> set[int]:
    """The numbers in a list such as 0-3,8."""
    spans = [span.split("-") for span in text.replace(",", " ").split()]
    return {number for span in spans for number in range(int(span[0]), int(span[-1]) + 1)}


def _kinds() -> dict[Path, set[int]]:
    """The folder of each kind's counters, and the cores of that kind."""
    files = SYSFS.glob("bus/event_source/devices/*/cpus")
    return {file.parent: _listed(file.read_text()) for file in files}


def _capacity(number: int) -> int:
    """Its speed beside the others', which ARM's kernels give."""
    with suppress(OSError):
        return int((SYSFS / f"devices/system/cpu/cpu{number}/cpu_capacity").read_text())
    return 0


def fastest(allowed: Collection[int]) -> Core:
    """The last of the fastest kind, since the first core serves most of the interrupts."""
    kinds = _kinds()
    fast = {n for kind, numbers in kinds.items() if kind.name == INTELS_FAST_KIND for n in numbers}
    number = max(allowed, key=lambda n: (n in fast, _capacity(n), n))
    for kind, numbers in kinds.items():
        if number in numbers and len(kinds) > 1:
            return Core(number, int((kind / "type").read_text()))
    return Core(number)


@contextmanager
def staying() -> Iterator[None]:
    """Keep this process and its new children on the core where it is.

    Two processes that take turns answer each other three times as fast on one core.
    """
    with ExitStack() as undo:
        if sys.platform == "linux":
            undo.callback(os.sched_setaffinity, 0, os.sched_getaffinity(0))
            os.sched_setaffinity(0, [ctypes.CDLL(None).sched_getcpu()])
        yield
