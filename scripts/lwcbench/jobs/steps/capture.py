from functools import partial
from pathlib import Path

from lwcbench.build import host
from lwcbench.model import capturefile
from lwcbench.model.image import Image
from lwcbench.model.keys import Case
from lwcbench.model.records import Footprint, Plan, Verified
from lwcbench.model.wiring import Wiring
from lwcbench.stages.archive import Archive
from lwcbench.stages.capture import capture
from lwcbench.stages.second_opinion import SecondOpinion


def main(
    wiring: Wiring,
    port: str,
    build: Path,
    verified: Path,
    footprint: Path,
    oracle: Path | None,
    second: Path | None,
    case: Case,
    plan: Plan,
    archive: Path | None,
    strict: bool,
    tolerate: str,
    output: Path,
) -> None:
    """Measure every run of one case."""
    image = Image.open(build)
    captured = capture(
        image,
        wiring.at(port),
        Verified.read(verified),
        case,
        plan,
        oracle=partial(host.evaluate, oracle, image.record.build.kind) if oracle else None,
        archive=Archive(archive, Footprint.read(footprint)) if archive else None,
        second=SecondOpinion.open(second),
    )
    if strict:
        captured.header.judged(tolerate.split()).require_ok()
    capturefile.save(output, captured)
