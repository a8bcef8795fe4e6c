from pathlib import Path

from lwcbench.measuring import known_answers
from lwcbench.measuring.verify import verify
from lwcbench.model.image import Image
from lwcbench.model.records import Flashed
from lwcbench.model.terms import KatMode
from lwcbench.model.wiring import Wiring


def main(
    wiring: Wiring,
    port: str,
    build: Path,
    receipt: Path,
    vectors: list[Path],
    stand_in: Path | None,
    kat: KatMode,
    strict: bool,
    tolerate: str,
    record: Path,
) -> None:
    """Run the known-answer vectors and the checks on the chip."""
    image = Image.open(build)
    known = known_answers.read(image.record.build.kind, vectors, stand_in)
    verified = verify(image, wiring.at(port), Flashed.read(receipt), known, kat)
    if strict:
        verified.judged(tolerate.split()).require_ok()
    verified.write(record)
