"""How time and memory grow with builds, runs and length: python -m benchmarks.scale"""

import shutil
import tempfile
from pathlib import Path

from tabulate import tabulate

from benchmarks.measure import snakemake
from lwcbench import catalog
from tests.support.checkout import Checkout

BASE = {"builds": 10, "runs": 10, "message_bytes": 16}


def copies(folder: Path, count: int) -> Path:
    """So many implementations, all Esch256's reference code, so that each costs the same."""
    original = catalog.algorithms()["hash/esch256"].implementations["ref"].folder
    for number in range(count):
        shutil.copytree(original, folder / f"crypto_hash/esch256/copy{number}")
    return folder


def main(folder: Path) -> None:
    checkout = Checkout.fresh(folder / "checkout").folder
    snakemake(checkout, "--config", "algorithms=esch256", "runs=1")  # the tools are not timed

    rows = []
    for number, grown in enumerate([None, *BASE]):
        size = {key: value * (10 if key == grown else 1) for key, value in BASE.items()}
        source = copies(folder / f"source{number}", size["builds"])
        config = [f"study=scale{number}", "algorithms=esch256", "implementations=copies"]
        config += [f"sources={{copies: {source}}}", *(f"{k}={size[k]}" for k in list(BASE)[1:])]
        rows.append([*size.values(), *snakemake(checkout, "--config", *config)])
    print(tabulate(rows, [*BASE, "seconds", "MB"], floatfmt=".0f"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
