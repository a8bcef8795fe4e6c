"""The vectors that a build is checked against, or why there are none."""

from pathlib import Path
from typing import NamedTuple

from lwcbench import kinds
from lwcbench.catalog import Algorithm, Implementation, vectors
from lwcbench.errors import BuildFailure, Problem, Status
from lwcbench.kinds import Kind, Sizes, Vector
from lwcbench.model import Record
from lwcbench.model.paths import short


class Origin(Record):
    """Where an implementation's right answers come from."""

    kind: str
    official: Path | None = None  # the file that our `ref` code has written
    files: list[Path] = []  # beside the code
    published: list[dict[str, str]] = []  # in a source's algorithm.yaml
    checksum: str | None = None  # SUPERCOP's
    extendable: bool = False


class VectorSet(NamedTuple):
    name: str  # of its file, or nothing if it is the official one
    valid: list[Vector]
    forgeries: list[Vector]


class KnownAnswers(NamedTuple):
    sets: list[VectorSet]
    origin: Origin

    @property
    def total(self) -> int:
        return sum(len(each.valid) + len(each.forgeries) for each in self.sets)

    @property
    def valid(self) -> list[Vector]:
        return [vector for each in self.sets for vector in each.valid]

    def example(self, sizes: dict[str, int]) -> Vector:
        """A vector that shows the sizes of the code's inputs."""
        kind = kinds.named(self.origin.kind)
        if self.valid and not kind.has_key_pairs:
            return vectors.example(self.valid)
        return kind.example_of(sizes)

    @property
    def lack(self) -> str:
        """Why there are no vectors, and what to do about it."""
        kind, names = kinds.named(self.origin.kind), [file.name for file in self.origin.files]
        if kind.has_key_pairs:
            return f"{', '.join(names)} has no test with its sizes that it can run"
        if not kind.vector_files:
            return "say what a buffer must hold with `expect` (--expect)"
        records = f"{', '.join(kind.fields)} records"
        if names:
            return f"there are no whole-byte {records} in {', '.join(names)}"
        return (
            f"add {kind.vector_files[0]}, with {records}, beside the code, or name a built-in "
            "`algorithm` (--as)"
        )


def origin_of(
    algorithm: Algorithm, implementation: Implementation, official: Path | None
) -> Origin:
    stated, checksum = algorithm.data.vectors, None
    file = implementation.checksum_file
    if file and not algorithm.reference and kinds.named(algorithm.kind).has_checksum:
        checksum = implementation.readable(file).read_text("utf-8-sig", "replace").strip().lower()
    return Origin(
        kind=algorithm.kind,
        official=official,
        files=[Path(short(file)) for file in algorithm.vector_files(implementation)],
        published=stated.published if stated and not algorithm.reference else [],
        checksum=checksum,
        extendable=algorithm.is_extendable(implementation),
    )


def _fitting(kind: Kind, found: VectorSet, sizes: Sizes) -> VectorSet:
    """A validation suite mixes sizes of keys and tags."""
    valid = (kind.fitted(vector, sizes, is_valid=True) for vector in found.valid)
    forgeries = (kind.fitted(vector, sizes, is_valid=False) for vector in found.forgeries)
    return VectorSet(found.name, list(filter(None, valid)), list(filter(None, forgeries)))


def _without_repeats(sets: list[VectorSet]) -> list[VectorSet]:
    """The file beside the code is often the official one."""
    seen: set[frozenset[tuple[str, bytes]]] = set()
    fresh = []
    for each in sets:
        valid = [vector for vector in each.valid if frozenset(vector.items()) not in seen]
        seen |= {frozenset(vector.items()) for vector in valid}
        fresh.append(each._replace(valid=valid))
    return fresh


def _of_the_code(origin: Origin, kind: Kind) -> list[VectorSet]:
    found = [VectorSet("algorithm.yaml", list(map(vectors.from_hex, origin.published)), [])]
    for file in origin.files:
        if origin.official and not origin.extendable and vectors.is_of_an_xof(file):
            continue
        try:
            found.append(VectorSet(file.name, *vectors.tests_in(file, kind.fields)))
        except Problem as problem:
            raise BuildFailure(Status.NO_VECTORS, str(problem)) from None
    return found


def read(origin: Origin, sizes: Sizes) -> KnownAnswers:
    """Those for code with these sizes. If none has them, all stay, and the code fails them."""
    kind = kinds.named(origin.kind)
    own = _of_the_code(origin, kind)
    sets = own if origin.extendable else [_fitting(kind, each, sizes) for each in own]
    if origin.official:
        sets = [VectorSet("", vectors.read(origin.official, kind.fields), []), *sets]
    elif not kind.has_key_pairs and not any(each.valid for each in sets):
        sets = [each._replace(forgeries=[]) for each in own]
    sets = [each for each in sets if each.valid or each.forgeries]
    return KnownAnswers(_without_repeats(sets) if len(sets) > 1 else sets, origin)
