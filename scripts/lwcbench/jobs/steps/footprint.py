from pathlib import Path

from lwcbench.build import footprint
from lwcbench.model.image import Image


def main(build: Path, record: Path) -> None:
    """Work out a build's flash and static RAM."""
    footprint.measure(Image.open(build)).write(record)
