"""The seeded inputs of the measured runs."""

import hashlib
from functools import partial
from typing import NamedTuple

from lwcbench.kinds import Call, Evaluate, Kind, Maker, Random, Sample, Sizes, Vector
from lwcbench.model import Case, Parameters
from lwcbench.stages.caller import Caller

TRIES_FOR_A_DECOY = 8


def seeded_bytes(count: int, *seed: object) -> bytes:
    return hashlib.shake_128("/".join(map(str, seed)).encode()).digest(count)


def stream(*seed: object) -> Random:
    """It gives the bytes of `seeded_bytes` one piece after the other."""
    taken = 0

    def take(count: int) -> bytes:
        nonlocal taken
        start, taken = taken, taken + count
        return seeded_bytes(taken, *seed)[start:]

    return take


def sample(kind: Kind, case: Case, sizes: Sizes, evaluate: Evaluate, *seed: int) -> Sample:
    """The input of one run. All algorithms of one kind and size get the same input."""
    return kind.sample(case, Maker(sizes, stream(case, *seed), evaluate))


class Sampler(NamedTuple):
    """The samples of one build, which may have to encrypt or to sign to make one."""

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

        It has the same lengths, unless there is only one input of those. A key pair has no input,
        and differs in its random bytes.
        """
        if not self.caller.built.can_remember:
            return None
        case = case if call.data else case._replace(parameters=Parameters(message_bytes=1))
        for number in range(TRIES_FOR_A_DECOY):
            other, _ = self.sample(case, -number)
            if other.data != call.data:
                break
        return other.operation.brief(other)
