"""Our simulator against simavr, on the same ATmega328P images: python -m benchmarks.simulator"""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from tabulate import tabulate

from lwcbench import catalog
from lwcbench.build import host, recipes
from tests.support import avr, simavr

DEVICE, AT_LEAST = "atmega328p", 5
REPEATS = {"ascon-hash": 200, "photon-beetle-hash": 8, "xoodyak-hash": 400, "esch256": 400}


def fastest(work: Callable[..., object], *arguments: object) -> float:
    """Seconds, with the start of the process."""
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        work(*arguments)
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def main(folder: Path) -> None:
    ours, theirs = folder / "avrsim", folder / "simavr"
    host.build(recipes.for_engine("avrsim"), ours)
    simavr.build_runner(theirs)

    rows = []
    for name, repeats in REPEATS.items():
        elf = simavr.build_workload(catalog.algorithms()[f"hash/{name}"], DEVICE, repeats, folder)
        millions = avr.simulate(ours, DEVICE, elf)[1].cycles / 1e6
        our_speed = millions / fastest(avr.simulate, ours, DEVICE, elf)
        their_speed = millions / fastest(simavr.run, theirs, DEVICE, elf)
        rows.append((name, millions, our_speed, their_speed, our_speed / their_speed))
    headings = ["workload", "Mcycles", "avrsim (Mcycles/s)", "simavr (Mcycles/s)", "ratio"]
    print(tabulate(rows, headings, floatfmt=("", ".0f", ".0f", ".0f", ".1f")))
    if min(row[-1] for row in rows) < AT_LEAST:
        sys.exit(f"slower than {AT_LEAST} times simavr")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
