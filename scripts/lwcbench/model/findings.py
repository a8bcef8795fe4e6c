"""Which findings block a build, and how a cell of the metrics lists findings."""

from collections.abc import Collection

from lwcbench.errors import Status
from lwcbench.model.terms import Finding

# Each with the status that it gives, unless the study tolerates it.
BLOCKING = {
    Finding.WRITES_PAST_OUTPUT: Status.WRONG_OUTPUT,
    Finding.CLOBBERS_REGISTER: Status.WRONG_OUTPUT,
    Finding.ACCEPTS_FORGERY: Status.WRONG_OUTPUT,
    Finding.IGNORES_INPUT: Status.WRONG_OUTPUT,
    Finding.NO_VECTORS: Status.NO_VECTORS,
}


def as_cell(names: Collection[Finding]) -> str:
    return " ".join(name for name in Finding if name in names)


def blocking_in(cell: str) -> list[Finding]:
    return [name for name in BLOCKING if name in cell.lower().split()]
