"""How time and memory grow with the builds, and with the rows of a file to rank:
python -m benchmarks.scale"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tabulate import tabulate

from benchmarks.measure import Cost, snakemake
from lwcbench import catalog
from lwcbench.analysis.spreadsheet import MAX_ROWS
from tests.support.checkout import Checkout

MOST_GROWTH, MOST_MEGABYTES, MOST_RANKING_SECONDS = 11, 1000, 30


def study(checkout: Path, builds: int) -> Cost:
    """From planning to the report. The builds are all Esch256's `ref`, so each costs the same."""
    original = catalog.algorithms()["hash/esch256"].implementations["ref"].folder
    for number in range(builds):
        shutil.copytree(original, checkout / f"code{builds}/crypto_hash/esch256/copy{number}")
    config = [f"study=scale{builds}", "algorithms=esch256", "implementations=copies"]
    sources = f"sources={{copies: code{builds}}}"
    return snakemake(checkout, "--config", *config, sources, watch_memory=True)


def ranking_seconds(folder: Path) -> float:
    figures = random.Random(1)
    lines = ["algorithm,cpb,rom_bytes,ram_bytes,energy_nj"]
    for number in range(MAX_ROWS - 1):
        cells = (str(figures.randrange(100, 10_000)) for _ in range(4))
        lines.append(",".join([f"made-up-{number}", *cells]))
    (folder / "rows.csv").write_text("\n".join(lines))

    lwcbench, start = Path(sys.executable).with_name("lwcbench"), time.perf_counter()
    command: list[str | Path] = [lwcbench, "rank", "rows.csv", "--out", "ranked"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main(folder: Path) -> None:
    seconds = ranking_seconds(folder)
    print(f"lwcbench rank takes {seconds:.1f} s for {MAX_ROWS:,} rows.", flush=True)

    checkout = Checkout.fresh(folder / "checkout").folder
    snakemake(checkout, "--config", "algorithms=esch256", "runs=1")  # the tools are not timed
    few, many = study(checkout, 100), study(checkout, 1000)
    rows = [(100, *few), (1000, *many)]
    print(tabulate(rows, ["builds", "seconds", "CPU seconds", "Snakemake's", "MB"], floatfmt=".0f"))
    growth = many.seconds / few.seconds
    print(f"Ten times the builds take {growth:.1f} times as long.")
    if growth > MOST_GROWTH or many.megabytes > MOST_MEGABYTES or seconds > MOST_RANKING_SECONDS:
        sys.exit("over a limit")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
