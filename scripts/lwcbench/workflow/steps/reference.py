from pathlib import Path

from lwcbench.workflow import expected


def main(run: Path) -> None:
    """Make a run the expected results, and put its table into the README."""
    print(f"\n{expected.write(run)} now holds the expected results.")
