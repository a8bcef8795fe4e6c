from pathlib import Path

from lwcbench.build import host


def main(sources: list[Path], program: Path) -> None:
    """Compile the AVR simulator."""
    host.build(sources, program)
