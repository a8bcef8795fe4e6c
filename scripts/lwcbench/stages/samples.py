"""The seeded inputs of the measured runs."""

import hashlib
import io
import itertools
from functools import partial
from typing import NamedTuple

from lwcbench.kinds import Call, Evaluate, Kind, Sample, Sizes, Vector
from lwcbench.model import Case, Parameters
from lwcbench.stages.caller import Caller


def seeded_bytes(count: int, *seed: object) -> bytes:
    return hashlib.shake_128("/".join(map(str, seed)).encode()).digest(count)


def sample(kind: Kind, case: Case, sizes: Sizes, evaluate: Evaluate, *seed: int) -> Sample:
    """The input of one run. All algorithms of one kind and size get the same input."""
    operation = kind.operation(case.operation)
    inputs = (operation.prepared_by or operation).inputs
    needed = sum(buffer.length(case.parameters, sizes) for buffer in inputs)
    return kind.sample(case, sizes, io.BytesIO(seeded_bytes(needed, case, *seed)).read, evaluate)


class Sampler(NamedTuple):
    """The samples of one build, which may have to encrypt to make one."""

    caller: Caller
    example: Vector
    seed: int

    def sample(self, case: Case, number: int) -> Sample:
        caller = self.caller
        sizes = caller.kind.sizes_of(self.example) | caller.built.optional_sizes
        make = partial(sample, caller.kind, case, sizes, caller.evaluate, self.seed, number)
        return caller.device.retrying(make)

    def decoy(self, case: Case, call: Call) -> Call | None:
        """Another input, to run before each timed call of code that could remember the last one.

        It has the same lengths, unless there is only one input of those.
        """
        if not self.caller.built.can_remember:
            return None
        case = case if call.data else case._replace(parameters=Parameters(message_bytes=1))
        others = (self.sample(case, -number)[0] for number in itertools.count())
        return next(other for other in others if other != call)
