"""Measuring every run of one case."""

from functools import partial

from lwcbench.bench.connection import Bench, connect
from lwcbench.catalog import vectors
from lwcbench.errors import BuildFailure
from lwcbench.kinds import Evaluate
from lwcbench.model import Case, Finding, Header, Image, Plan, Verified, Wiring
from lwcbench.model.capturefile import Capture
from lwcbench.stages import profile, round_trip
from lwcbench.stages.archive import Archive, Take
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks.probe import during
from lwcbench.stages.evidence import Evidence, establish
from lwcbench.stages.meter import Meter
from lwcbench.stages.samples import Sampler
from lwcbench.stages.second_opinion import NO_SECOND_OPINION, SecondOpinion
from lwcbench.stages.stopwatch import Stopwatch, with_cycle_source


def capture(
    image: Image,
    wiring: Wiring,
    verified: Verified,
    case: Case,
    plan: Plan,
    oracle: Evaluate | None = None,
    archive: Archive | None = None,
    second: SecondOpinion = NO_SECOND_OPINION,
) -> Capture:
    """Measure a verified build. A fault of the code becomes the capture's status.

    `oracle` computes the right output for any input; it is our `ref` code on the host. An
    `archive` keeps each run as soon as it is measured, and resumes an interrupted capture.
    """
    known = verified.given()
    evidence = Evidence(known.pop("calls_with_vectors", []), oracle, second)
    started = Header(**known, case=case, plan=plan)
    if not started.ok:
        return Capture(started, [])
    try:
        with connect(wiring, image) as bench:
            bench.device.ensure_flashed()
            return _measure(bench, started, evidence, archive)
    except BuildFailure as failure:
        return Capture(started.failed(failure), [])


def meter_for(bench: Bench) -> type[Meter]:
    return Stopwatch if bench.device.jitter_cycles is None else Meter


def _measure(bench: Bench, started: Header, evidence: Evidence, archive: Archive | None) -> Capture:
    device, case, plan = bench.device, started.case, started.plan
    caller = Caller(device, started.verify_stack_bytes, started.findings, started.chance)
    meter = meter_for(bench)(bench, case, plan, caller)
    sampler = Sampler(caller, vectors.from_hex(started.example), plan.seed)
    samples = [sampler.sample(case, number) for number in range(1, plan.runs + 1)]

    with during(samples[0][0]):
        judge = partial(establish, caller, samples, evidence)
        samples, verified_by = device.retrying(judge)

    header = started.replaced(settings=meter.settings, verified_by=verified_by)
    checked = [name for name in Finding if name in [*(header.checked or []), Finding.IGNORES_INPUT]]
    header = header.replaced(checked=checked, findings=dict(caller.findings))
    take = Take(archive, header) if archive else None
    runs = list(take.runs) if take else []
    for number, (call, expected) in enumerate(samples[len(runs) :], len(runs) + 1):
        runs.append(meter.run(number, call, expected, sampler.decoy(case, call)))
        if round_trip.is_needed(caller):
            round_trip.require(caller, call, bytes.fromhex(runs[-1].output))
        if take:
            take.add(runs[-1])

    # The runs may show more findings.
    settings = with_cycle_source(meter.settings, runs)
    header = header.replaced(findings=caller.findings, settings=settings)
    if take:
        take.finish(header)
    if header.optional_sizes and device.counters:
        last_call, _ = samples[-1]
        by_function = profile.cycles_by_function(caller, last_call, sampler.decoy(case, last_call))
        header = Header(**header.given(), cycles_by_function=by_function)
    return Capture(header, runs)
