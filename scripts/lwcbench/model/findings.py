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
ONLY_WITH_A_TAG = {Finding.ACCEPTS_FORGERY, Finding.SHORT_CIPHERTEXT, Finding.LEAKS_PLAINTEXT}
MADE_BY_FIRST_RELEASE = [Finding.WRITES_PAST_OUTPUT, Finding.NO_VECTORS]
# A table without the column `verified_by` is older than these checks.
CAME_WITH_VERIFIED_BY = {Finding.IGNORES_INPUT, Finding.REJECTS_NULL, Finding.RETURNS_ERROR}


def as_cell(names: Collection[Finding]) -> str:
    return " ".join(name for name in Finding if name in names)


def blocking_in(cell: str) -> list[Finding]:
    return [name for name in BLOCKING if name in cell.lower().split()]
