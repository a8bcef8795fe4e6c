"""For code without vectors: the chip computes some itself, and they are put to the test.

Its decryption must undo its encryption, and a second build must give the same outputs.
"""

from collections.abc import Sequence
from functools import partial

from lwcbench.kinds import Call, Check, Vector
from lwcbench.model import Finding, Image, SimulatorWiring, Verified, Witness
from lwcbench.stages import chance, coverage, vector_runs
from lwcbench.stages.caller import Caller, calling
from lwcbench.stages.checks import forgery
from lwcbench.stages.checks.probe import during
from lwcbench.stages.second_opinion import SecondOpinion

LONGEST = 257  # bytes, which any second build has room for


def _try(caller: Caller, step: coverage.Step, claims: list[Check]) -> None:
    """A length that the code refuses is left to the case that has it."""

    def evaluate(calls: Sequence[Call]) -> list[bytes]:
        with during(calls[0]):
            return list(map(step.output_of, calls))

    (vector,) = caller.kind.completed([step.vector], evaluate)
    if caller.harness.returned_failure and Finding.RETURNS_ERROR not in caller.findings:
        return
    for operation in chance.operations_for(caller, vector):
        check = operation.check(vector)
        vector_runs.run_check(caller, check, caller.quick_output_of)
        forgery.try_with_vector(caller, check.call, step.output_of)
        claims.append(check)


def run(caller: Caller, example: Vector, second: SecondOpinion) -> Witness | None:
    """Return the second build that agrees, if one does."""
    kind, tally, claims = caller.kind, vector_runs.Tally(), list[Check]()
    every = [v for part in kind.inputs(example) for v in part if max(kind.lengths(v)) <= LONGEST]
    for step in coverage.steps(caller, every, coverage.EDGES_ALONE):
        tally.attempt(caller, partial(_try, caller, step, claims))
    if every and not tally.passed:
        raise tally.too_long[0]
    return second.confirms(claims) if claims else None


def for_a_file(wiring: SimulatorWiring, image: Image, verified: Verified) -> list[Vector]:
    """With the inputs of NIST's generator, or with ours for a kind that NIST has none for."""
    with calling(wiring, image) as caller:
        caller.findings = dict(verified.findings)

        def evaluate(calls: Sequence[Call]) -> list[bytes]:
            outputs = []
            for call in calls:
                with during(call):
                    outputs.append(caller.device.retrying(partial(caller.quick_output_of, call)))
                caller.heed_return(call, is_known_right=False)
            return outputs

        official, further = caller.kind.inputs(caller.kind.example_of(caller.sizes))
        return caller.kind.completed(official or further, evaluate)
