"""Building a built-in implementation, and what each one in assembly must pass."""

from lwcbench import catalog, kinds
from lwcbench.build import footprint
from lwcbench.catalog import vectors
from lwcbench.model.keys import Case
from lwcbench.stages.caller import Caller
from lwcbench.stages.samples import sample
from lwcbench.stages.vector_runs import run_check
from tests.support import builds

ALGORITHMS = catalog.algorithms()


def build(folder, key, name, target):
    algorithm = ALGORITHMS[key]
    code = algorithm.implementations[name]
    state_bytes = algorithm.state_bytes(code)
    return builds.firmware(
        folder, code, target, algorithm.kind, state_bytes=state_bytes, sizes=algorithm.sizes
    )


def _call(key, length, seed=0):
    algorithm = ALGORITHMS[key]
    case = Case(kinds.named(algorithm.kind).operations[0], length, 0)
    return sample(algorithm.kind, case, algorithm.example, None, seed)[0]


def cycles(bench, key, length):
    return builds.timed(bench, _call(key, length))


def passes(bench, known):
    caller = Caller(bench.device)
    run_check(caller, known, caller.output_of)
    assert not bench.device.harness.returned_failure


def check(bench, key):
    """It gives the published vectors, takes one time for any data, and has no static RAM."""
    algorithm = ALGORITHMS[key]
    for vector in map(vectors.from_hex, algorithm.data.vectors.published):
        for known in kinds.named(algorithm.kind).checks(vector):
            passes(bench, known)

    calls = [_call(key, 21, seed) for seed in range(4)]
    calls += [calls[0]._replace(data=fill * len(calls[0].data)) for fill in (b"\0", b"\xff")]
    assert len({builds.timed(bench, call) for call in calls}) == 1
    assert footprint.measure(bench.device.image).static_ram_bytes == 0
