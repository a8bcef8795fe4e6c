"""Each `ref` on the host, under the sanitizers, against its published vectors."""

from functools import partial

import pytest

from lwcbench import catalog
from lwcbench.build import host, ingredients
from lwcbench.catalog import kinds, vectors
from lwcbench.catalog.kinds.hash import permutation_check
from lwcbench.measuring.samples import sample
from tests.support import builds

ALGORITHMS = catalog.algorithms()


@pytest.mark.parametrize("key", ALGORITHMS)
def test_published_vectors(tmp_path, key):
    algorithm, program = ALGORITHMS[key], tmp_path / "ref"
    files = ingredients.for_host(algorithm.kind, algorithm.implementations["ref"])
    state_bytes = algorithm.state_bytes(algorithm.implementations["ref"])
    defines = [f"-DSTATE_BYTES={state_bytes}"] if state_bytes else []
    host.build(files, program, [*builds.SANITIZERS, *defines])

    kind, evaluate = kinds.named(algorithm.kind), partial(host.evaluate, program)
    published = map(vectors.from_hex, algorithm.data.vectors.published)
    checks = [check for vector in published for check in kind.checks(vector)]
    if known := algorithm.data.permutation:
        checks.append(permutation_check(bytes.fromhex(known.before), bytes.fromhex(known.after)))
    for check, output in zip(checks, evaluate([check.call for check in checks]), strict=True):
        assert output == check.expected, check.complaint(output)

    # Every padding case, for the sanitizers to watch.
    cases = kind.cases([0, 1, 15, 16, 17, 31, 32, 33, 65, 257], [0, 5], lambda: algorithm.example)
    calls = [sample(algorithm.kind, case, algorithm.example, evaluate)[0] for case in cases]
    assert len(evaluate(calls)) == len(calls)
