from pathlib import Path

from lwcbench.workflow import expected


def main(run: Path) -> None:
    """Compare a run with the expected results."""
    print(f"\n{expected.check(run)}\n")
