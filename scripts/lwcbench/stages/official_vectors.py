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
from lwcbench.kinds.hash import permutation_check
from lwcbench.model.records import Record


class Published(Record):
    """What an algorithm.yaml says that the right outputs are."""

    kind: str
    algorithm: str
    vectors: list[dict[str, str]]
    sha256: str | None  # of the official file
    permutation: tuple[str, str] | None  # a state before and after

    @property
    def state_bytes(self) -> int:
        return len(bytes.fromhex(self.permutation[0])) if self.permutation else 0

    def checks(self) -> list[Check]:
        kind = kinds.named(self.kind)
        found = [check for v in self.vectors for check in kind.checks(vectors.from_hex(v))]
        if self.permutation:
            before, after = self.permutation
            found.append(permutation_check(bytes.fromhex(before), bytes.fromhex(after)))
        return found


def published_for(algorithm: Algorithm) -> Published:
    stated, permutation = algorithm.data.vectors, algorithm.data.permutation
    assert stated
    return Published(
        kind=algorithm.kind,
        algorithm=algorithm.name,
        vectors=stated.published,
        sha256=stated.sha256,
        permutation=(permutation.before, permutation.after) if permutation else None,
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


def write(published: Published, sources: list[Path], oracle: Path, file: Path) -> list[Path]:
    """Compile the `ref` code as `oracle`, and write the vectors. Return the files read."""
    flags = ["-O3", "-funroll-loops"]  # the official files take thousands of calls
    if published.state_bytes:
        flags.append(f"-DSTATE_BYTES={published.state_bytes}")
    read = host.build(sources, oracle, flags)
    file.write_bytes(
        vectors.render(generate(published, partial(host.evaluate, oracle, published.kind))).encode()
    )
    return read
