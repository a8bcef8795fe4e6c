from pathlib import Path

from lwcbench.tools import toolchain


def main(name: str, record: Path) -> None:
    """Find or fetch a cross compiler, and record which it is."""
    toolchain.find(toolchain.named(name)).write(record)
