"""Running an algorithm's known-answer vectors on the chip, and then the checks."""

from functools import partial

from lwcbench.catalog import vectors
from lwcbench.catalog.kinds import Check
from lwcbench.catalog.vectors import Vector
from lwcbench.link.protocol import PAINTS
from lwcbench.measuring import checks, known_answers
from lwcbench.measuring.bench import connect
from lwcbench.measuring.caller import Caller
from lwcbench.measuring.checks import first_call, forgery
from lwcbench.measuring.checks.probe import Prober, during
from lwcbench.measuring.known_answers import KnownAnswers
from lwcbench.model.errors import BuildFailure
from lwcbench.model.image import Image
from lwcbench.model.records import Flashed, Verified
from lwcbench.model.terms import Finding, KatMode, Status
from lwcbench.model.wiring import Wiring

NO_VECTORS = "nothing shows that it is right, only that the chip agrees with a host build of it"


def run_check(caller: Caller, check: Check, paint: int = PAINTS[0]) -> None:
    with during(caller.kind.describe(check.call)):
        if (output := caller.output_of(check.call, paint)) != check.expected:
            raise BuildFailure(Status.WRONG_OUTPUT, check.complaint(output))
        if caller.kind.has_tag:
            forgery.try_with_vector(caller, check.call)


def _run_vectors(caller: Caller, chosen: list[Vector]) -> int:
    """Return how many do not fit the RAM. The paints take turns, since a write can equal one."""
    device, too_long = caller.device, []
    for number, vector in enumerate(chosen):
        try:
            for check in caller.kind.checks(vector):
                device.retrying(partial(run_check, caller, check, PAINTS[number % len(PAINTS)]))
        except BuildFailure as failure:
            if failure.status is not Status.TOO_LARGE:
                raise
            too_long.append(failure)
    device.clear_heap()
    device.retrying(device.confirm_build)
    if len(too_long) == len(chosen):
        raise too_long[0]
    return len(too_long)


def _examine(caller: Caller, started: Verified, fitting: list[Vector], kat: KatMode) -> Verified:
    chosen, example = (
        fitting if kat == "full" else caller.kind.quick(fitting),
        vectors.example(fitting),
    )
    prober = Prober(caller, example)
    made = first_call.state(prober)
    skipped = _run_vectors(caller, chosen)
    made += [*checks.WITH_EVERY_VECTOR, *checks.run(prober)]
    return Verified(
        **started.given(),
        kat=kat,
        example={name: value.hex() for name, value in example.items()},
        vectors_passed=len(chosen) - skipped,
        vectors_skipped=skipped,
        verify_stack_bytes=caller.stack_bytes,
        verify_retries=caller.device.retries,
        findings=caller.findings,
        checked=[name for name in Finding if name in made],
    )


def verify(
    image: Image, wiring: Wiring, flashed: Flashed, known: KnownAnswers, kat: KatMode
) -> Verified:
    """A wrong output becomes the build's status, and any other flaw one of its findings."""
    started = Verified(**flashed.given())
    if not started.ok:
        return started
    if known.failure:
        return started.failed(known.failure)

    fitting = known_answers.of_these_sizes(started.build.kind, known.vectors, started.sizes)
    with connect(wiring, image) as bench:
        findings = {Finding.NO_VECTORS: NO_VECTORS} if known.are_its_own else {}
        caller = Caller(bench.device, findings=findings)
        try:
            bench.device.ensure_flashed()
            return _examine(caller, started, fitting, kat)
        except BuildFailure as failure:
            if known.are_its_own and "expected" in str(failure):
                failure = BuildFailure(failure.status, f"{failure}, as a host build of it gives")
            return Verified(**started.given(), findings=caller.findings).failed(failure)
