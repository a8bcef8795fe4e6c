"""The seeded inputs of the measured runs."""

import hashlib
import io
import itertools
from typing import NamedTuple

from lwcbench import kinds
from lwcbench.kinds import Evaluate, Sample, Vector
from lwcbench.model.keys import Call, Case
from lwcbench.stages.caller import Caller


def seeded_bytes(count: int, *seed: object) -> bytes:
    return hashlib.shake_128("/".join(map(str, seed)).encode()).digest(count)


def sample(kind: str, case: Case, example: Vector, evaluate: Evaluate, *seed: int) -> Sample:
    """The input of one run. All algorithms of one kind and size get the same input."""
    enough = sum(map(len, example.values())) + case.message_bytes + case.ad_bytes + 16
    random = io.BytesIO(seeded_bytes(enough, case, *seed))
    return kinds.named(kind).sample(case, example, random.read, evaluate)


class Sampler(NamedTuple):
    """The samples of one build, which may have to encrypt to make one."""

    caller: Caller
    example: Vector
    seed: int

    def sample(self, case: Case, number: int) -> Sample:
        device, evaluate = self.caller.device, self.caller.evaluate
        kind = device.image.record.build.kind
        return device.retrying(
            lambda: sample(kind, case, self.example, evaluate, self.seed, number)
        )

    def decoy(self, case: Case, call: Call) -> Call | None:
        """Another input, to run before each timed call of code that could remember the last one.

        It has the same lengths, unless there is only one input of those.
        """
        if not self.caller.device.image.record.can_remember:
            return None
        case = case if call.data else case._replace(message_bytes=1)
        others = (self.sample(case, -number)[0] for number in itertools.count())
        return next(other for other in others if other != call)
