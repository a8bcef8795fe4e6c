"""The default study against Snakemake on an empty workflow: python -m benchmarks.pipeline"""

import sys
import tempfile
from pathlib import Path

from tabulate import tabulate

from benchmarks.measure import snakemake
from lwcbench.tools import toolchain
from tests.support.checkout import Checkout

MOST_MEGABYTES = 500


def main(folder: Path) -> None:
    toolchain.named("avr").locate()  # set-up is not timed
    (folder / "Snakefile").write_text("rule all:\n    input: []\n")
    study = Checkout.fresh(folder / "study").folder

    empty = min(snakemake(folder) for _ in range(3))
    runs = [
        ("empty workflow", empty, 1),
        ("cold run", snakemake(study), 15),
        ("nothing to do", min(snakemake(study) for _ in range(3)), 2),
    ]
    rows = [(name, *cost, cost.seconds / empty.seconds, limit) for name, cost, limit in runs]
    print(tabulate(rows, ["run", "seconds", "MB", "times empty", "limit"], floatfmt=".1f"))
    if any(ratio > limit or megabytes > MOST_MEGABYTES for *_, megabytes, ratio, limit in rows):
        sys.exit("over a limit")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
