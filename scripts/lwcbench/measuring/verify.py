"""Running an algorithm's known-answer vectors on the chip."""

from collections import Counter
from functools import partial

from lwcbench.catalog import kinds, vectors
from lwcbench.catalog.kinds import Check, Kind
from lwcbench.catalog.vectors import Vector
from lwcbench.devices.device import Device
from lwcbench.link.protocol import PAINTS, Harness
from lwcbench.measuring import known_answers
from lwcbench.measuring.bench import connect
from lwcbench.measuring.known_answers import KnownAnswers
from lwcbench.model.errors import BuildFailure
from lwcbench.model.image import Image
from lwcbench.model.records import Flashed, Verified
from lwcbench.model.terms import Finding, KatMode, Status
from lwcbench.model.wiring import Wiring

NO_VECTORS = "nothing shows that it is right, only that the chip agrees with a host build of it"


def run_check(harness: Harness, check: Check, known_stack_bytes: int) -> int:
    """Run one check, and return the depth of the stack."""
    harness.load(check.call, known_stack_bytes)
    stack_bytes = harness.stack_bytes(PAINTS[0])
    if not check.passes(output := harness.output()):
        raise BuildFailure(Status.WRONG_OUTPUT, check.complaint(output))
    return stack_bytes


def _run_afresh(device: Device, kind: Kind, check: Check, known_stack_bytes: int) -> int:
    device.clear_heap()
    try:
        return run_check(device.harness, check, known_stack_bytes)
    except BuildFailure as failure:
        if failure.status in (Status.CRASHED, Status.TIMED_OUT):
            reason = f"{failure}, during {kind.describe(check.call)}"
            raise BuildFailure(failure.status, reason) from None
        raise


def _run_vectors(device: Device, kind: Kind, chosen: list[Vector]) -> tuple[Counter[str], int]:
    """Return the deepest stack of each operation, and how many vectors do not fit the RAM."""
    stack_bytes, too_long = Counter[str](), []
    for vector in chosen:
        try:
            for check in kind.checks(vector):
                operation = kind.operations[check.call.operation]
                attempt = partial(_run_afresh, device, kind, check, stack_bytes[operation])
                stack_bytes[operation] = max(stack_bytes[operation], device.retrying(attempt))
        except BuildFailure as failure:
            if failure.status is not Status.TOO_LARGE:
                raise
            too_long.append(failure)
    device.clear_heap()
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
    if known.failure:
        return started.failed(known.failure)

    kind = kinds.named(started.build.kind)
    fitting = known_answers.of_these_sizes(started.build.kind, known.vectors, started.sizes)
    chosen = fitting if kat == "full" else kind.quick(fitting)
    try:
        with connect(wiring, image) as bench:
            bench.device.ensure_flashed()
            stack_bytes, skipped = _run_vectors(bench.device, kind, chosen)
    except BuildFailure as failure:
        if known.are_its_own and "expected" in str(failure):
            failure = BuildFailure(failure.status, f"{failure}, as a host build of it gives")
        return started.failed(failure)
    return Verified(
        **started.given(),
        kat=kat,
        example={name: value.hex() for name, value in vectors.example(fitting).items()},
        vectors_passed=len(chosen) - skipped,
        vectors_skipped=skipped,
        verify_stack_bytes=stack_bytes,
        verify_retries=bench.device.retries,
        findings={Finding.NO_VECTORS: NO_VECTORS} if known.are_its_own else {},
    )
