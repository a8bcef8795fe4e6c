"""lwcbench rank, and names that must stay text."""

import io
import shutil
import subprocess

import pytest

from lwcbench.cli.main import main
from lwcbench.model import csvfile
from tests.support.sheets import ROWS, saved

NASTY = ["<b>a&amp;b</b>", "a_b_c 100% #1", "x|y \\ {z} ~^", "$\\frac$", "=1+1", "[*] `q`--"]


def test_our_own_metrics_give_our_own_ranking(paper, tmp_path):
    results = paper / "results/paper/simulator"
    main(["rank", str(results / "metrics.csv"), "--out", str(tmp_path)])
    for name in ["erank.csv", "erank.md", "erank.tex"]:
        assert (tmp_path / name).read_text() == (results / name).read_text()


@pytest.fixture(scope="module")
def nasty(once):
    def rank(folder):
        (folder / "in.csv").write_text(saved([ROWS[0], *([n, *ROWS[1][1:]] for n in NASTY)]))
        main(["rank", str(folder / "in.csv"), "--out", str(folder)])

    return once("nasty", rank)


def test_names_stay_text(nasty):
    assert list(csvfile.read(nasty / "erank.csv").algorithm) == NASTY
    assert "\n'=1+1," in (nasty / "erank.csv").read_text()
    markdown = (nasty / "erank.md").read_text()
    for escaped in ["&lt;b&gt;a&amp;amp;b", r"a\_b\_c", r"x\|y \\", r"\$\\frac\$"]:
        assert escaped in markdown
    assert (nasty / "figures/radar.pdf").exists()  # `$\frac$` would stop a plot that parsed it


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_tables_compile(nasty, paper, tmp_path):
    tables = [nasty / "erank.tex", *(paper / "results/paper/simulator").glob("*.tex")]
    body = "".join(path.read_text() for path in tables)
    head = r"\documentclass{article}\usepackage{booktabs}\begin{document}"
    (tmp_path / "t.tex").write_text(head + "\n" + body + r"\end{document}")
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "t"], cwd=tmp_path, capture_output=True, input=b""
    )
    assert done.returncode == 0, done.stdout.decode()
    assert b"Overfull" not in done.stdout


def test_the_input_is_never_overwritten(tmp_path):
    (tmp_path / "erank.csv").write_text(saved(ROWS))
    with pytest.raises(SystemExit, match="would be overwritten"):
        main(["rank", str(tmp_path / "erank.csv"), "--out", str(tmp_path)])


def test_a_terminal_that_lacks_a_letter_gets_the_table(tmp_path, monkeypatch):
    (tmp_path / "in.csv").write_text(saved([*ROWS, ["Größe", *ROWS[1][1:]]]), encoding="utf-8")
    monkeypatch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii"))
    main(["rank", str(tmp_path / "in.csv"), "--out", str(tmp_path / "out")])
    terminal.flush()
    assert rb"Gr\xf6\xdfe" in terminal.buffer.getvalue()


@pytest.mark.parametrize("rest", ["B,200,10,1000,5,x\n", "B,200,10,1000,5\n", "B,200\n"])
@pytest.mark.parametrize("end", ["", 'C,50,10,1000,5,7" wide\n'])
def test_a_stray_quote_loses_no_row(command, tmp_path, rest, end):
    file = tmp_path / "m.csv"
    header = "algorithm,cpb,ram_bytes,rom_bytes,energy_nj,note\n"
    file.write_text(header + 'A,100,10,1000,5,"fast\n' + rest + end)
    assert "row 2, column 6 opens a quote" in command("rank", file, "--out", tmp_path / "out")[0]


@pytest.mark.parametrize("cell", ["1e308", "1e-308", "1e16"])
def test_a_number_that_no_chip_gives_is_listed_as_unranked(command, tmp_path, cell):
    file = tmp_path / "m.csv"
    file.write_text(
        f"algorithm,cpb,ram_bytes,rom_bytes,energy_nj\nA,1,1,1,1\nB,{cell},1,1,{cell}\n"
    )
    status, answer = command("rank", file, "--out", tmp_path / "out")
    assert status == 0
    assert f"3 B cpb is {cell}, which is outside" in answer
