"""Running known answers on a chip. A wrong one is a BuildFailure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from lwcbench.errors import BuildFailure, Status, TooLarge
from lwcbench.kinds import Call, Check, Operation, Vector
from lwcbench.stages import chance, checksum, coverage
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks import forgery
from lwcbench.stages.checks.probe import during
from lwcbench.stages.known_answers import KnownAnswers, VectorSet


@dataclass
class Tally:
    passed: int = 0
    too_long: list[BuildFailure] = field(default_factory=list)  # for the RAM
    shapes: set[str] = field(default_factory=set)  # of the calls that have given a known answer

    def attempt(self, caller: Caller, action: Callable[[], object]) -> bool:
        """Return whether it has fitted the RAM."""
        try:
            caller.device.retrying(action)
        except TooLarge as failure:
            self.too_long.append(failure)
            return False
        self.passed += 1
        return True


def run_check(
    caller: Caller, check: Check, output_of: Callable[[Call], bytes], by_prefix: bool = False
) -> None:
    with during(check.call):
        output = output_of(check.call)
    shared = min(len(output), len(check.expected)) if by_prefix else None
    if output[:shared] != check.expected[:shared]:
        raise BuildFailure(Status.WRONG_OUTPUT, check.complaint(output))


class _Run:
    def __init__(self, caller: Caller, known: KnownAnswers, forges: bool) -> None:
        self.caller, self.known, self.forges, self.tally = caller, known, forges, Tally()

    def _check(self, operation: Operation, vector: Vector, step: coverage.Step) -> Check:
        """An output that the vector lacks is taken from the code, for a later operation."""
        if not operation.is_answered_by(vector):
            call = operation.call(vector)
            with during(call):
                vector |= call.vector(step.output_of(call), self.caller.sizes) | vector
        return operation.check(vector)

    def _step(self, step: coverage.Step, source: str) -> None:
        caller, vector = self.caller, dict(step.vector)
        for operation in chance.operations_for(caller, vector):
            check = self._check(operation, vector, step)
            named = check._replace(subject=f"{check.subject}, by {source}") if source else check
            run_check(caller, named, step.output_of, self.known.origin.extendable)
            caller.heed_return(check.call, is_known_right=True)
            self.tally.shapes.add(check.call.shape)
            if self.forges and step.with_forgery:
                forgery.try_with_vector(caller, check.call, step.output_of)

    def _longest_that_fits(self, found: VectorSet, known_to_fit: int) -> None:
        """The harness refuses those that are longer without running them."""
        caller, tries = self.caller, Tally()
        by_size = {caller.kind.size(vector): vector for vector in found.valid}
        for size in sorted((size for size in by_size if size > known_to_fit), reverse=True):
            step = coverage.Step(by_size[size], caller.output_of, with_forgery=True)
            if tries.attempt(caller, partial(self._step, step, found.name)):
                self.tally.passed += 1
                return

    def vectors(self, found: VectorSet, budget: coverage.Budget) -> None:
        caller, sizes = self.caller, dict[int, bool]()
        if caller.kind.has_key_pairs:
            found = found._replace(
                valid=[v for v in found.valid if chance.operations_for(caller, v)]
            )
        for step in coverage.steps(caller, found.valid, budget):
            has_fitted = self.tally.attempt(caller, partial(self._step, step, found.name))
            sizes[caller.kind.size(step.vector)] = has_fitted
        if sizes and not sizes[max(sizes)]:
            self._longest_that_fits(found, max(filter(sizes.get, sizes), default=0))

    def supercop(self, stated: str) -> None:
        caller, made, failed = self.caller, list[Call](), list[Call]()

        def evaluate(calls: Sequence[Call]) -> list[bytes]:
            outputs = []
            for call in calls:
                with during(call):
                    outputs.append(caller.device.retrying(partial(caller.output_of, call)))
                failed.extend([call] if caller.harness.returned_failure else [])
            made.extend(calls)
            return outputs

        if (found := checksum.compute(caller.kind, caller.sizes, evaluate)) != stated:
            reason = f"it gives the checksum {found:.16}..., but checksumsmall has {stated:.16}..."
            raise BuildFailure(Status.WRONG_OUTPUT, reason)
        if failed:
            caller.note_failed_return(failed[0])
        self.tally.passed += len(made)
        self.tally.shapes |= {call.shape for call in made}


def run(caller: Caller, known: KnownAnswers, budget: coverage.Budget, forges: bool = True) -> Tally:
    """Vectors that are too long for the RAM are skipped. The checksum serves if none is left."""
    running = _Run(caller, known, forges)
    for found in known.sets:
        running.vectors(found, budget)
    if (tally := running.tally).passed:
        for found in known.sets if forges else []:
            for vector in coverage.of_forgeries(caller.kind, found.forgeries, budget):
                tally.attempt(caller, partial(forgery.try_invalid, caller, vector, found.name))
    elif known.origin.checksum:
        running.supercop(known.origin.checksum)
    return tally
