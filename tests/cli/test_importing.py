"""Reading measurements from CSV files as people save them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.analysis import importing, spreadsheet
from lwcbench.errors import Problem
from tests.support.sheets import ROWS, saved


def cells(change):
    return [ROWS[0], *([name, *map(change, numbers)] for name, *numbers in ROWS[1:])]


def read(tmp_path, content):
    (tmp_path / "in.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return importing.read(tmp_path / "in.csv")


@pytest.mark.parametrize(
    "content",
    [
        saved(ROWS),
        saved(cells(lambda n: n.replace(".", ",")), ";", "\r\n"),
        saved(cells(lambda n: n.replace(".", ","))),
        saved(cells(lambda n: f"{float(n):,.2f}".removesuffix(".00"))),
        saved(cells(lambda n: f"{float(n):_.2f}".replace(".", ",").replace("_", ".")), ";"),
        saved(cells(lambda n: f" {float(n):_}".replace("_", "\u202f")), "\t"),
        "\ufeff" + saved(ROWS, end="\r"),
        "sep=;\nResults, 2025;;\n\n" + saved([ROWS[0], [], [""] * 5, *ROWS[1:], []], ";"),
        saved([[" Algorithm", "CPB", "RAM bytes", "ROM (Bytes)", "Energy [nJ]"], *ROWS[1:]]),
        saved(cells(lambda n: n.replace("1099.30", "1099,30").replace("1", "\uff11"))),
        saved([["note", *row[::-1], ""] for row in ROWS]),
    ],
)
def test_the_file_as_people_save_it(tmp_path, content):
    (view,), unranked = read(tmp_path, content)
    assert list(view.rows.label) == ["Ascon", "PHOTON-Beetle", "Esch"]
    assert list(view.rows.erank) == pytest.approx([0.1217, 0.1980, 0.1781], abs=5e-5)
    assert unranked.empty


@given(
    st.lists(st.integers(1, 10**11), min_size=1, max_size=5), st.sampled_from([",.", ".,", " ,"])
)
def test_numbers_in_any_notation(hundredths, marks):
    written = (f"{n / 100:,.2f}".translate(str.maketrans(",.", marks)) for n in hundredths)
    sheet = spreadsheet.Sheet(None, ";", ["x"], {n: {"x": cell} for n, cell in enumerate(written)})
    assert [row["x"] for row in sheet.numbers(["x"]).values()] == [n / 100 for n in hundredths]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            saved([ROWS[0], ["A", "2.531", "1", "1", "1"]], ";"),
            r"row 2, column cpb .* 2.531 or 2531",
        ),
        (saved([ROWS[0], ["A", "1", "1", "2,648", "1"]]), "row 2, column rom_bytes .* could be"),
        (saved([*ROWS, ["A", "1,234", "1", "1", "1,5"]]), "row 5, column cpb .* one decimal mark"),
        (saved(ROWS) + "A,1,1,1,1,5\n", "row 5, column 6 is past the last heading"),
        (saved([[*ROWS[0], "CPB"], *ROWS[1:]]), "row 1 has cpb twice, in columns 2 and 6"),
        (saved([row[:4] for row in ROWS]), "needs the columns .*energy_nj"),
        (saved(ROWS[:1]), "no rows"),
        ("", "needs the columns"),
        (saved(ROWS).encode("utf-16"), "not CSV in UTF-8"),
        pytest.param(saved(ROWS + ROWS[1:] * 7000), "over the limit of 20,000", id="rows"),
        pytest.param(" " * 10_000_001, "over the limit of 10,000,000 bytes", id="bytes"),
    ],
)
def test_what_is_unclear_is_refused(tmp_path, content, message):
    with pytest.raises(Problem, match=message):
        read(tmp_path, content)


def test_rows_that_cannot_be_ranked_are_listed(tmp_path):
    more = [["Dry", "1", "0", "0", "1"], ["Gap", "", "1", "1", "n/a"], ["", "1", "1", "1", "-1"]]
    (view,), unranked = read(tmp_path, saved([*ROWS, *more, ["Total", *"1111"]]))
    assert len(view.rows) == 3
    assert unranked.to_numpy().tolist() == [
        [5, "Dry", "rom_bytes is 0; ram_bytes is 0"],
        [6, "Gap", "cpb is empty; energy_nj is not a number ('n/a')"],
        [7, "", "algorithm is empty; energy_nj is -1"],
        [8, "Total", "it sums up other rows"],
    ]


def test_the_throughput_form_gives_the_arm_studys_table(tmp_path):
    content = """algorithm,rom_bytes,ram_bytes,throughput_kbps,energy_uj_per_byte
        XTEA,928,27.4,5358.24,2.95\nSalsa,4025,13.71,58401.88,0.06\nAES,42361,13.78,516.24,7.14"""
    (view,), _ = read(tmp_path, content)
    assert list(view.rows.erank) == pytest.approx([231.02, 30024.18, 0.21], abs=0.01)


def test_a_quote_that_is_never_closed_loses_no_row(tmp_path):
    text = 'algorithm,cpb,rom_bytes,ram_bytes,energy_nj\n"A,1,2,3,4\nB,1,2,3,4\nC,1,2,3,4\n'
    (tmp_path / "open.csv").write_text(text)
    with pytest.raises(Problem, match="row 2, column 1 opens a quote"):
        importing.read(tmp_path / "open.csv")
