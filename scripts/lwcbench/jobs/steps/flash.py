from pathlib import Path

from lwcbench.model.image import Image
from lwcbench.model.wiring import Wiring
from lwcbench.stages.flash import flash


def main(wiring: Wiring, port: str, build: Path, strict: bool, receipt: Path) -> None:
    """Program the chip."""
    flashed = flash(Image.open(build), wiring.at(port))
    if strict:
        flashed.require_ok()
    flashed.write(receipt)
