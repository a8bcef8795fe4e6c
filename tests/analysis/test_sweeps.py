"""Sweeps over lengths and builds, on made-up metrics."""

import pandas as pd
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.analysis import sweeps
from lwcbench.report.tables import lengths, warnings
from tests.support.made_up import results


def linear(name, fixed, per_byte):
    return [("hash", name, "hash", n, fixed + per_byte * n) for n in (512, 16, 128)]


def test_fixed_cost_cost_per_byte_and_a_change_of_leader():
    swept = results(
        *linear("sprinter", 100, 50), *linear("stayer", 3000, 10), *linear("last", 9e4, 99)
    )
    line = sweeps.scaling(swept.ok).set_index("algorithm").loc["stayer"]
    assert (line.fixed_cycles, line.cycles_per_byte, line.from_bytes) == (3000, 10, 128)

    leaders, _, changes = lengths.tables(swept)
    assert list(leaders.cells.Fastest) == ["sprinter", "stayer", "stayer"]
    assert changes.cells.to_numpy().tolist() == [["sprinter", 1, 2, 2], ["stayer", 2, 1, 1]]


@given(st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6)), min_size=1, max_size=12))
def test_the_front_is_what_nothing_beats(points):
    beaten = [any(q != p and q[0] <= p[0] and q[1] <= p[1] for q in points) for p in points]
    cycles, memory = (pd.Series(values, dtype=float) for values in zip(*points, strict=True))
    assert list(~sweeps.pareto_front(cycles, memory)) == beaten


def test_cycles_that_vary_are_flagged():
    steady = results(*linear("a", 1, 1))
    assert warnings.tables(steady) == []
    steady.ok = steady.ok.assign(timing="varies", cycles_min=5, cycles_max=[6, 9, 7])
    (flagged,) = warnings.tables(steady)
    assert flagged.cells.to_numpy().tolist() == [["chip a ref Os", "hash", 16, 5, 9]]
