"""Showing that an output is right by what a later operation makes of it."""

from lwcbench.errors import BuildFailure, Status
from lwcbench.kinds import Call, Maker
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks.probe import ONE_BYTE, Prober, during
from lwcbench.stages.samples import stream


def is_needed(caller: Caller) -> bool:
    """Whether every run is to be confirmed here, and not by a comparison alone."""
    return bool(caller.chance) or caller.kind.has_key_pairs or caller.kind.has_expectations


def complaint(caller: Caller, call: Call, output: bytes) -> str:
    """What is wrong with the output, if a round trip or the user's expectation shows it."""
    if unmet := caller.kind.unmet(call, output):
        return unmet
    with during(f"the round trip of {call}"):
        maker = Maker(caller.sizes, stream("round trip"), caller.evaluate)
        if not (check := caller.kind.round_trip(call, output, maker)):
            return ""
        back = caller.output_of(check.call)
    if back == check.expected:
        return ""
    written = check.call.operation.output
    subject = f"{written.name if written else 'verdict'} after a round trip, in {check.call}"
    return check._replace(subject=subject).complaint(back)


def require(caller: Caller, call: Call, output: bytes) -> None:
    if words := caller.device.retrying(lambda: complaint(caller, call, output)):
        raise BuildFailure(Status.WRONG_OUTPUT, words)


def of_first_operations(prober: Prober) -> None:
    """That of a key pair takes every other operation of its kind."""
    for call in prober.samples(ONE_BYTE):
        if not call.operation.prepared_by:
            require(prober.caller, call, prober.answer(call).output)
