"""The seeded inputs of the measured runs."""

import hashlib
import io

from lwcbench.catalog import kinds
from lwcbench.catalog.kinds import Evaluate, Sample
from lwcbench.catalog.vectors import Vector
from lwcbench.model.keys import Case


def seeded_bytes(count: int, *seed: object) -> bytes:
    return hashlib.shake_128("/".join(map(str, seed)).encode()).digest(count)


def sample(kind: str, case: Case, example: Vector, evaluate: Evaluate, *seed: int) -> Sample:
    """The input of one run. All algorithms of one kind and size get the same input."""
    enough = sum(map(len, example.values())) + case.message_bytes + case.ad_bytes + 16
    random = io.BytesIO(seeded_bytes(enough, case, *seed))
    return kinds.named(kind).sample(case, example, random.read, evaluate)
