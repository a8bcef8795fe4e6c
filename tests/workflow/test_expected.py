"""The expected results: writing them, and comparing a run with them."""

import shutil

import pytest

from lwcbench.model.errors import Problem
from lwcbench.model.paths import ROOT
from lwcbench.workflow import expected

RESULTS = "results/paper/simulator"


@pytest.fixture
def run(paper, tmp_path, monkeypatch):
    """A run, with expected results and a README that were just written from it."""
    monkeypatch.setattr(expected, "FOLDER", tmp_path / "reference")
    monkeypatch.setattr(expected, "README", shutil.copy(ROOT / "README.md", tmp_path / "README.md"))
    expected.write(paper / RESULTS)
    return shutil.copytree(paper / RESULTS, tmp_path / "run")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "explanation"),
    [
        ('"avr-gcc ', '"avr-gcc 1', "The compiler is avr-gcc 1"),
        ('"seed": 1', '"seed": 2', "The config has seed=2, the reference seed=1"),
        ('"image_sha256": "', '"image_sha256": "0', "the image is not"),
        ("", "", "the simulator or the analysis has changed"),
    ],
)
def test_check_explains_a_difference(run, old, new, explanation):
    assert "agrees" in expected.check(run)
    edit(run / "provenance.json", old, new)
    edit(run / "metrics.csv", ",ok,,10,", ",ok,,11,")
    with pytest.raises(Problem, match=f"(?s){explanation}.*esch256.*: runs is 11, expected 10"):
        expected.check(run)


def test_check_notices_a_stale_readme(run):
    edit(expected.README, "Cycles/byte", "Cycles")
    with pytest.raises(Problem, match="README's table is out of date"):
        expected.check(run)


def test_no_run_reads_or_removes_the_expected_results(checkout):
    checkout.edit("results/reference/metrics.csv")
    assert checkout.pending() == []
    checkout.run("check", "--delete-all-output")
    assert (checkout / "results/reference/metrics.csv").exists()
