"""Planning a scope's windows."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.bench.instruments.scope import windows
from lwcbench.errors import BenchFault
from lwcbench.model import scopes

LITE = scopes.LIMITS


@given(st.integers(1, 2**32), st.integers(1, 300_000))
def test_windows_span_the_operation_at_odd_even_steps(long, short):
    for clocks, mode in [(long, "decimate"), (short, "decimate"), (short, "stitch")]:
        planned = windows(clocks, mode, LITE)
        step = planned[0].decimate
        taken = np.concatenate([w.offset + w.decimate * np.arange(w.samples) for w in planned])
        assert np.array_equal(taken, np.arange(0, clocks, step))
        assert step % 2 == 1
        assert step <= (8192 if mode == "decimate" else 1)
        assert all(1 <= window.samples <= 24_400 for window in planned)


def test_three_million_cycles():
    assert [w.decimate for w in windows(12_000_000, "decimate", LITE)] == [493]
    assert len(windows(12_000_000, "stitch", LITE)) == 492


def test_an_operation_beyond_the_offsets_reach_is_refused():
    with pytest.raises(BenchFault, match="shorter messages"):
        windows(2**33, "decimate", LITE)
