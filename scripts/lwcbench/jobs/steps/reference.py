from pathlib import Path

from lwcbench.analysis.reference import storing


def main(run: Path) -> None:
    """Make a run the expected results, and put its table into the README."""
    print(f"\n{storing.write(run)} now holds the expected results.")
