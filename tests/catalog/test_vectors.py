"""Reading vector files."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.catalog import vectors
from lwcbench.errors import Problem


@given(
    st.lists(st.fixed_dictionaries({"Msg": st.binary(), "MD": st.binary()}), min_size=1),
    st.sampled_from(["\n", "\r\n", " \n\n"]),
    st.sampled_from(["", "\ufeff", "# a comment\n"]),
    st.sampled_from([str, str.lower, str.rstrip]),
)
def test_a_vector_file_reads_the_same_however_saved(tmp_path_factory, records, end, start, change):
    path = tmp_path_factory.getbasetemp() / "vectors.txt"
    path.write_bytes((start + change(vectors.render(records)).replace("\n", end)).encode())
    assert vectors.read(path, ["Msg", "MD"]) == records


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no vectors"),
        ("Count = 1\nMsg = 0\nMD = 00", "line 2: Msg is not hexadecimal"),
        ("Count = 1\nMsg = 00\n\nCount = 2\nMsg =\nMD =", "line 1: the record has no MD"),
        ("Count = 1\nKey = 00", "line 2: did not expect 'Key = 00'"),
    ],
)
def test_a_bad_vector_file_names_the_line(tmp_path, text, message):
    (tmp_path / "vectors.txt").write_text(text)
    with pytest.raises(Problem, match=message):
        vectors.read(tmp_path / "vectors.txt", ["Msg", "MD"])
