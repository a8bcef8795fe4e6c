"""Writing an algorithm's official vector file with its `ref` code, which must reproduce it."""

import hashlib
from functools import partial
from pathlib import Path

from lwcbench import kinds
from lwcbench.build import host
from lwcbench.catalog import vectors
from lwcbench.catalog.algorithm import Algorithm
from lwcbench.errors import Problem
from lwcbench.kinds import Check, Evaluate, Vector
from lwcbench.model.record import Record
from lwcbench.stages import oracle


class Published(Record):
    """What an algorithm.yaml says that the right outputs are."""

    kind: str
    algorithm: str
    vectors: list[dict[str, str]]
    sha256: str | None  # of the official file
    optional: dict[str, dict[str, str]]  # a vector for each optional operation, by its name
    optional_sizes: dict[str, int]

    def checks(self) -> list[Check]:
        kind = kinds.named(self.kind)
        found = [check for v in self.vectors for check in kind.checks(vectors.from_hex(v))]
        for name, vector in self.optional.items():
            found.append(kind.operation(name).check(vectors.from_hex(vector)))
        return found


def published_for(algorithm: Algorithm) -> Published:
    stated = algorithm.data.vectors
    assert stated and algorithm.reference
    return Published(
        kind=algorithm.kind,
        algorithm=algorithm.name,
        vectors=stated.published,
        sha256=stated.sha256,
        optional={
            operation.name: {field: value.hex() for field, value in vector.items()}
            for operation, vector in algorithm.optional_vectors.items()
        },
        optional_sizes=algorithm.optional_sizes(algorithm.reference),
    )


def generate(published: Published, reference: Evaluate) -> list[Vector]:
    """The official vectors and then our further ones, as the `ref` code computes them."""
    checks = published.checks()
    for check, output in zip(checks, reference([check.call for check in checks]), strict=True):
        if output != check.expected:
            raise Problem(f"{published.algorithm}, ref on the host: {check.complaint(output)}")

    example = vectors.example(map(vectors.from_hex, published.vectors))
    kind = kinds.named(published.kind)
    official, further = (kind.completed(inputs, reference) for inputs in kind.inputs(example))
    checksum = hashlib.sha256(vectors.render(official).encode()).hexdigest()
    if published.sha256 and checksum != published.sha256.lower():
        raise Problem(
            f"{published.algorithm}, ref on the host: its vector file has the SHA-256 {checksum}, "
            f"the official one {published.sha256}; it is wrong for an input beyond the "
            "published ones"
        )
    return official + further


def write(published: Published, sources: list[Path], program: Path, file: Path) -> None:
    """Compile the `ref` code as `program`, and write the vectors with it."""
    flags = ["-O3", "-funroll-loops"]  # the official files take thousands of calls
    flags += [f"-D{macro}={size}" for macro, size in published.optional_sizes.items()]
    host.build(sources, program, flags)
    reference = partial(oracle.evaluate, program, kinds.named(published.kind))
    file.write_bytes(vectors.render(generate(published, reference)).encode())
