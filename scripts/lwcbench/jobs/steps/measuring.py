"""The steps that use a bench."""

from functools import partial

from lwcbench import kinds
from lwcbench.jobs import requests
from lwcbench.jobs.job import Circumstances
from lwcbench.model import Flashed, Footprint, Image, Verified, Wiring, capturefile
from lwcbench.model.wiring import SerialWiring
from lwcbench.stages import capture as capturing
from lwcbench.stages import flash as flashing
from lwcbench.stages import oracle
from lwcbench.stages import verify as verifying
from lwcbench.stages.archive import Archive
from lwcbench.stages.second_opinion import SecondOpinion


def _bench(request: requests.Flash, circumstances: Circumstances) -> tuple[Image, Wiring]:
    wiring = request.wiring
    if isinstance(wiring, SerialWiring):
        wiring = wiring.replaced(port=circumstances.port)
    return Image.open(request.image), wiring


def flash(request: requests.Flash, circumstances: Circumstances) -> None:
    flashed = flashing.flash(*_bench(request, circumstances))
    if circumstances.strict:
        flashed.require_ok()
    flashed.write(request.record)


def verify(request: requests.Verify, circumstances: Circumstances) -> None:
    verified = verifying.verify(
        *_bench(request, circumstances),
        Flashed.read(request.flashed),
        request.origin,
        request.kat,
        SecondOpinion.open(request.second_builds),
    )
    if circumstances.strict:
        verified.judged(circumstances.tolerate).require_ok()
    verified.write(request.record)


def capture(request: requests.Capture, circumstances: Circumstances) -> None:
    verified, archive = Verified.read(request.verified), request.archive
    kind = kinds.named(verified.build.kind)
    captured = capturing.capture(
        *_bench(request, circumstances),
        verified,
        request.case,
        request.plan,
        oracle=partial(oracle.evaluate, request.oracle, kind) if request.oracle else None,
        archive=Archive(archive, Footprint.read(request.footprint)) if archive else None,
        second=SecondOpinion.open(request.second_builds),
    )
    if circumstances.strict:
        captured.header.judged(circumstances.tolerate).require_ok()
    capturefile.save(request.record, captured)
