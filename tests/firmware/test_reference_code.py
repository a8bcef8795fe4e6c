"""Each `ref` on the host, under the sanitizers, against its published vectors."""

import ctypes
import itertools
import random
import subprocess
from functools import partial

import pytest

from lwcbench import catalog, kinds
from lwcbench.build import host, recipes
from lwcbench.catalog import vectors
from lwcbench.model.paths import FIRMWARE
from lwcbench.stages import oracle
from lwcbench.stages.samples import sample
from tests.support import builds

ALGORITHMS = catalog.algorithms()
MAY_COPY_NOTHING_FROM_NULL = "-fno-sanitize=nonnull-attribute"  # as every C library allows


@pytest.mark.parametrize("key", ALGORITHMS)
def test_published_vectors(tmp_path, key):
    algorithm, program = ALGORITHMS[key], tmp_path / "ref"
    files = recipes.for_host(algorithm.kind, algorithm.implementations["ref"])
    optional = algorithm.offered_by(algorithm.reference.files)
    defines = [f"-D{macro}={size}" for macro, size in optional.items()]
    host.build(files, program, [*builds.SANITIZERS, MAY_COPY_NOTHING_FROM_NULL, *defines])

    kind = kinds.named(algorithm.kind)
    evaluate = partial(oracle.evaluate, program, kind)
    published = map(vectors.from_hex, algorithm.data.vectors.published)
    checks = [check for vector in published for check in kind.checks(vector)]
    checks += [operation.check(vector) for operation, vector in algorithm.optional_vectors.items()]
    for check, output in zip(checks, evaluate([check.call for check in checks]), strict=True):
        assert output == check.expected, check.complaint(output)

    # Every padding case, for the sanitizers to watch.
    lengths = {"message_bytes": [0, 1, 15, 16, 17, 31, 32, 33, 65, 257], "ad_bytes": [0, 5]}
    cases = [c for each in kind.required for c in kind.cases(each, lengths, algorithm.likely_sizes)]
    calls = [sample(kind, case, algorithm.sizes, evaluate)[0] for case in cases]
    assert len(evaluate(calls)) == len(calls)


def test_poly1305_carries_as_big_integers_do(tmp_path):
    """Whole messages hardly ever bring its sum near the modulus, but a small r does."""
    source = FIRMWARE / "crypto_aead/chacha20-poly1305/ref/poly1305.c"
    library = tmp_path / "poly1305.so"
    command = [
        "cc",
        "-shared",
        "-fPIC",
        f"-I{FIRMWARE}/primitives/machines/words",
        source,
        "-o",
        library,
    ]
    subprocess.run(command, check=True)
    code = ctypes.CDLL(library)
    state, tag = ctypes.create_string_buffer(56), ctypes.create_string_buffer(16)

    chance, top = random.Random(1), 2**128 - 1
    edges = [0, 1, 2, 3, top, top - 1, top - 2, top - 4, top - 15, chance.getrandbits(128)]
    for r, s, *blocks in itertools.product([1, 2, top, edges[-1]], [0, top], edges, edges, edges):
        for count in (1, 2, 3):
            code.poly1305_start(state, r.to_bytes(16, "little") + s.to_bytes(16, "little"))
            total, clamped = 0, r & 0x0FFFFFFC0FFFFFFC0FFFFFFC0FFFFFFF
            for block in blocks[:count]:
                code.poly1305_add(state, block.to_bytes(16, "little"))
                total = (total + block + 2**128) * clamped % (2**130 - 5)
            code.poly1305_finish(state, tag)
            assert int.from_bytes(tag.raw, "little") == (total + s) & top
