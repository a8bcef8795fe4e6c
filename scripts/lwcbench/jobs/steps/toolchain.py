from pathlib import Path

from lwcbench.tools import toolchain


def main(name: str, choice: str | None, record: Path) -> None:
    """Find or fetch a cross compiler, and record which it is."""
    toolchain.find(toolchain.named(name, choice)).write(record)
