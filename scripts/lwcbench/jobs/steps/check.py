from pathlib import Path

from lwcbench.analysis.reference import checking


def main(run: Path) -> None:
    """Compare a run with the expected results."""
    print(f"\n{checking.check(run)}")
