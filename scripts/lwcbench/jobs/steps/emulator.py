from pathlib import Path

from lwcbench.build import host
from lwcbench.tools import unicorn


def main(sources: list[Path], program: Path) -> None:
    """Fetch Unicorn, and compile the program that drives it."""
    host.build(sources, program, unicorn.flags())
