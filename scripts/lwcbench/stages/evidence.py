"""What shows that a case's outputs are right at its own lengths, which the vectors may not have."""

from collections.abc import Collection
from typing import NamedTuple

from lwcbench.errors import BuildFailure, Status
from lwcbench.kinds import Call, Check, Evaluate, Sample
from lwcbench.model import VerifiedBy
from lwcbench.stages import round_trip
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks import reach
from lwcbench.stages.second_opinion import SecondOpinion


class Evidence(NamedTuple):
    """What there is to compare a case with."""

    calls_with_vectors: Collection[str]
    oracle: Evaluate | None  # our `ref` code
    second: SecondOpinion


def _claim(number: int, call: Call, output: bytes) -> Check:
    return Check(call, output, f"output in run {number}, of {call}")


def _first_output(caller: Caller, sample: Sample, is_known_right: bool) -> bytes:
    call, expected = sample
    output = caller.output_of(call)
    if expected is not None and not expected.startswith(output[: len(expected)]):
        caller.heed_return(call, is_known_right=False)
        raise BuildFailure(Status.WRONG_OUTPUT, _claim(1, call, expected).complaint(output))
    caller.heed_return(call, is_known_right)
    return output


def establish(
    caller: Caller,
    samples: list[Sample],
    evidence: Evidence,
) -> tuple[list[Sample], VerifiedBy]:
    """The samples with the outputs that they must give, and the best reason to trust those."""
    calls, found = [call for call, _ in samples], VerifiedBy.NOTHING
    if evidence.oracle:
        samples, found = list(zip(calls, evidence.oracle(calls), strict=True)), VerifiedBy.REFERENCE
    output = _first_output(caller, samples[0], bool(evidence.oracle))
    reach.inputs(caller, calls[0], output)
    # Another build may use the same random bytes in another way, and any two agree on no output.
    is_comparable = bool(output) and calls[0].operation.name not in caller.chance
    if evidence.second.witnesses and is_comparable:
        samples = [(call, known or caller.output_of(call)) for call, known in samples]
        claims = [_claim(n, call, known or b"") for n, (call, known) in enumerate(samples, 1)]
        if evidence.second.confirms(claims):
            found = VerifiedBy.SECOND_BUILD
    if calls[0].shape in evidence.calls_with_vectors or caller.kind.has_expectations:
        return samples, VerifiedBy.VECTORS
    if found is VerifiedBy.NOTHING and caller.kind.inverse:
        round_trip.require(caller, calls[0], output)  # verifying has done this for a block cipher
        found = VerifiedBy.ROUND_TRIP
    return samples, found
