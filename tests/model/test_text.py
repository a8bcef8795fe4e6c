"""Numbers and names in our files."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.model import csvfile, text


@given(st.text("'=+-@a", max_size=4))
def test_a_guarded_cell_comes_back(cell):
    assert not csvfile.guard(cell).startswith(tuple("=+-@"))
    assert csvfile.unguard(csvfile.guard(cell)) == cell


@pytest.mark.parametrize(
    ("value", "shown"), [(1234567.8, "1,234,568"), (0.012345, "0.0123"), (7.0, "7"), (None, "n/a")]
)
def test_numbers_for_reading(value, shown):
    assert text.number(value) == shown
