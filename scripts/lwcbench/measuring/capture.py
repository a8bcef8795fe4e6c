"""Measuring every run of one case."""

from functools import partial

from lwcbench.catalog import vectors
from lwcbench.catalog.kinds import Evaluate, Sample
from lwcbench.measuring import profile
from lwcbench.measuring.archive import Archive
from lwcbench.measuring.bench import Bench, connect
from lwcbench.measuring.caller import Caller
from lwcbench.measuring.meter import Meter
from lwcbench.measuring.samples import sample
from lwcbench.measuring.stopwatch import Stopwatch, with_cycle_source
from lwcbench.model.capturefile import Capture
from lwcbench.model.errors import BuildFailure
from lwcbench.model.image import Image
from lwcbench.model.keys import Case
from lwcbench.model.records import Header, Plan, Verified
from lwcbench.model.wiring import Wiring


def capture(
    image: Image,
    wiring: Wiring,
    verified: Verified,
    case: Case,
    plan: Plan,
    oracle: Evaluate | None = None,
    archive: Archive | None = None,
) -> Capture:
    """Measure a verified build. A fault of the code becomes the capture's status.

    `oracle` computes the right output for any input; it is the `ref` code on the host. An
    `archive` keeps each run as soon as it is measured, and resumes an interrupted capture.
    """
    started = Header(**verified.given(), case=case, plan=plan)
    if not started.ok:
        return Capture(started, [])
    try:
        with connect(wiring, image) as bench:
            bench.device.ensure_flashed()
            return _measure(bench, started, oracle, archive)
    except BuildFailure as failure:
        return Capture(started.failed(failure), [])


def _sample(caller: Caller, header: Header, number: int) -> Sample:
    kind, example = header.build.kind, vectors.from_hex(header.example)
    return sample(kind, header.case, example, caller.evaluate, header.plan.seed, number)


def meter_for(bench: Bench) -> type[Meter]:
    return Stopwatch if bench.device.jitter_cycles is None else Meter


def _measure(
    bench: Bench, started: Header, oracle: Evaluate | None, archive: Archive | None
) -> Capture:
    device, case, plan = bench.device, started.case, started.plan
    caller = Caller(device, started.verify_stack_bytes, started.findings)
    meter = meter_for(bench)(bench, case, plan, caller)
    header = Header(**started.given(), settings=meter.settings)
    take = archive.take(header) if archive else None
    runs = list(take.runs) if take else []

    numbers = range(len(runs) + 1, plan.runs + 1)
    samples = [device.retrying(partial(_sample, caller, header, number)) for number in numbers]
    if oracle:
        calls = [call for call, _ in samples]
        samples = list(zip(calls, oracle(calls), strict=True))

    for number, (call, expected) in zip(numbers, samples, strict=True):
        runs.append(meter.run(number, call, expected))
        if take:
            take.add(runs[-1])
    # This length may show more findings.
    learnt = {"findings": caller.findings, "settings": with_cycle_source(meter.settings, runs)}
    header = header.model_copy(update=learnt)
    if take:
        take.finish(header)

    if header.state_bytes and device.counters:
        last_call, _ = _sample(caller, header, plan.runs)
        by_function = profile.cycles_by_function(caller, last_call)
        header = Header(**header.given(), cycles_by_function=by_function)
    return Capture(header, runs)
