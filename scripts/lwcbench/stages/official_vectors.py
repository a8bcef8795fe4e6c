"""Writing an algorithm's official vector file with its `ref` code, which must reproduce it."""

import hashlib
from functools import partial
from pathlib import Path

from lwcbench import kinds
from lwcbench.build import host
from lwcbench.catalog import vectors
from lwcbench.catalog.algorithm import Algorithm
from lwcbench.errors import Problem
from lwcbench.kinds import Evaluate, Vector
from lwcbench.stages import oracle


def generate(algorithm: Algorithm, reference: Evaluate) -> list[Vector]:
    """The official vectors and then our further ones, as the `ref` code computes them."""
    kind, stated = kinds.named(algorithm.kind), algorithm.data.vectors
    assert stated
    checks = [check for each in stated.published for check in kind.checks(vectors.from_hex(each))]
    checks += [operation.check(vector) for operation, vector in algorithm.optional_vectors.items()]
    for check, output in zip(checks, reference([check.call for check in checks]), strict=True):
        if output != check.expected:
            raise Problem(f"{algorithm.name}, ref on the host: {check.complaint(output)}")
    official, further = (kind.completed(each, reference) for each in kind.inputs(algorithm.example))
    checksum = hashlib.sha256(vectors.render(official).encode()).hexdigest()
    if stated.sha256 and checksum != stated.sha256.lower():
        raise Problem(
            f"{algorithm.name}, ref on the host: its vector file has the SHA-256 {checksum}, "
            f"the official one {stated.sha256}; it is wrong for an input beyond the published ones"
        )
    return official + further


def write(algorithm: Algorithm, sources: list[Path], program: Path, file: Path) -> None:
    """Compile the `ref` code as `program`, and write the vectors with it."""
    flags = ["-O3"]  # the official files take thousands of calls
    flags += [f"-D{macro}={size}" for macro, size in algorithm.offered_by(sources).items()]
    host.build(sources, program, flags)
    reference = partial(oracle.evaluate, program, kinds.named(algorithm.kind))
    file.write_bytes(vectors.render(generate(algorithm, reference)).encode())
