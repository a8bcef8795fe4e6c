from pathlib import Path

from lwcbench.model.image import Image
from lwcbench.model.records import Flashed
from lwcbench.model.terms import KatMode
from lwcbench.model.wiring import Wiring
from lwcbench.stages.known_answers import Origin
from lwcbench.stages.second_opinion import SecondOpinion
from lwcbench.stages.verify import verify


def main(
    wiring: Wiring,
    port: str,
    build: Path,
    receipt: Path,
    origin: Origin,
    second: Path | None,
    kat: KatMode,
    strict: bool,
    tolerate: str,
    record: Path,
) -> None:
    """Run the known-answer vectors and the checks on the chip."""
    image, opinion = Image.open(build), SecondOpinion.open(second)
    verified = verify(image, wiring.at(port), Flashed.read(receipt), origin, kat, opinion)
    if strict:
        verified.judged(tolerate.split()).require_ok()
    verified.write(record)
