"""The vectors that a build is checked against, or why there are none."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lwcbench.catalog import kinds, vectors
from lwcbench.catalog.kinds import Sizes
from lwcbench.catalog.vectors import Vector
from lwcbench.model.errors import BuildFailure, Problem
from lwcbench.model.records import StandIn
from lwcbench.model.terms import Status


class KnownAnswers(NamedTuple):
    vectors: list[Vector]
    failure: BuildFailure | None = None  # if there are none
    are_its_own: bool = False  # if so, only a host build of the same code vouches for them


def _none(reason: str) -> KnownAnswers:
    return KnownAnswers([], BuildFailure(Status.NO_VECTORS, reason))


def from_files(kind_name: str, files: Sequence[Path]) -> KnownAnswers:
    kind = kinds.named(kind_name)
    records = f"{', '.join(kind.fields)} records"
    if not files:
        return _none(
            f"add {kind.vector_files[0]}, with {records}, beside the implementation's folder; or "
            "name a built-in `algorithm`; or set `tolerate: [no-vectors]`"
        )
    try:
        found = [vector for file in files for vector in vectors.read(file, kind.fields)]
    except Problem as problem:
        return _none(str(problem))
    if not found:
        return _none(f"there are no whole-byte {records} in {', '.join(f.name for f in files)}")
    return KnownAnswers(found)


def read(kind_name: str, files: Sequence[Path], stand_in: Path | None = None) -> KnownAnswers:
    """`stand_in` is the record of the host build that has written the files, if one has."""
    if not stand_in:
        return from_files(kind_name, files)
    made = StandIn.read(stand_in)
    if made.status is not Status.OK:
        return KnownAnswers([], BuildFailure(made.status, made.reason))
    return from_files(kind_name, files)._replace(are_its_own=not made.has_checksum)


def of_these_sizes(kind_name: str, every: list[Vector], sizes: Sizes) -> list[Vector]:
    """A file of CAVP's or ACVP's mixes sizes of keys and tags. If none fits, all stay, and fail."""
    kind = kinds.named(kind_name)
    return [vector for vector in every if kind.sizes_of(vector) == sizes] or every
