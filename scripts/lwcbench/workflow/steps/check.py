from pathlib import Path

from lwcbench.workflow import agreement


def main(run: Path) -> None:
    """Compare a run with the expected results."""
    print(f"\n{agreement.check(run)}")
