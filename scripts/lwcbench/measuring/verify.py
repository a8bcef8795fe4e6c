"""Running an algorithm's known-answer vectors on the chip."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lwcbench.catalog import kinds, vectors
from lwcbench.catalog.kinds import Check, Kind
from lwcbench.catalog.vectors import Vector
from lwcbench.devices.device import Device
from lwcbench.link.protocol import PAINTS, Harness
from lwcbench.measuring.bench import connect
from lwcbench.model.errors import BuildFailure, Problem
from lwcbench.model.image import Image
from lwcbench.model.records import Flashed, Verified
from lwcbench.model.terms import KatMode, Status
from lwcbench.model.wiring import Wiring


class KnownAnswers(NamedTuple):
    vectors: list[Vector]
    why_none: str = ""


def read_known_answers(kind_name: str, files: Sequence[Path]) -> KnownAnswers:
    kind = kinds.named(kind_name)
    if not files:
        wanted = f"{kind.vector_files[0]}, with {', '.join(kind.fields)} records,"
        return KnownAnswers([], f"add {wanted} beside the implementation's folder")
    try:
        return KnownAnswers([v for file in files for v in vectors.read(file, kind.fields)])
    except Problem as problem:
        return KnownAnswers([], str(problem))


def run_check(harness: Harness, check: Check, known_stack_bytes: int) -> int:
    """Run one check, and return the depth of the stack."""
    harness.load(check.call, known_stack_bytes)
    stack_bytes = harness.stack_bytes(PAINTS[0])
    if not check.passes(output := harness.output()):
        raise BuildFailure(Status.WRONG_OUTPUT, check.complaint(output))
    return stack_bytes


def _run_vectors(device: Device, kind: Kind, chosen: list[Vector]) -> tuple[Counter[str], int]:
    """Return the deepest stack of each operation, and how many vectors do not fit the RAM."""
    stack_bytes, too_long = Counter[str](), []
    for vector in chosen:
        try:
            for check in kind.checks(vector):
                operation = kind.operations[check.call.operation]
                attempt = partial(run_check, device.harness, check, stack_bytes[operation])
                stack_bytes[operation] = max(stack_bytes[operation], device.retrying(attempt))
        except BuildFailure as failure:
            if failure.status is not Status.TOO_LARGE:
                raise
            too_long.append(failure)
    device.retrying(device.confirm_build)
    if len(too_long) == len(chosen):
        raise too_long[0]
    return stack_bytes, len(too_long)


def verify(
    image: Image, wiring: Wiring, flashed: Flashed, known: KnownAnswers, kat: KatMode
) -> Verified:
    """Check the build's outputs against the known answers. A wrong one becomes its status."""
    started = Verified(**flashed.given())
    if not started.ok:
        return started
    if not known.vectors:
        return started.failed(BuildFailure(Status.NO_VECTORS, known.why_none))

    kind = kinds.named(started.build.kind)
    chosen = known.vectors if kat == "full" else kind.quick(known.vectors)
    try:
        with connect(wiring, image) as bench:
            bench.device.ensure_flashed()
            stack_bytes, skipped = _run_vectors(bench.device, kind, chosen)
    except BuildFailure as failure:
        return started.failed(failure)
    return Verified(
        **started.given(),
        kat=kat,
        example={name: value.hex() for name, value in vectors.example(known.vectors).items()},
        vectors_passed=len(chosen) - skipped,
        vectors_skipped=skipped,
        verify_stack_bytes=stack_bytes,
        verify_retries=bench.device.retries,
    )
