"""The expected results: writing them, and comparing a run with them."""

import shutil
from pathlib import Path

import pytest

from lwcbench.analysis.reference import storing
from lwcbench.analysis.reference.checking import check
from lwcbench.errors import Problem
from lwcbench.model import csvfile
from lwcbench.model.paths import ROOT

RESULTS = "results/paper/simulator"


@pytest.fixture
def run(paper, tmp_path, monkeypatch):
    """A run in the working folder, with expected results and a README just written from it."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "README.md", tmp_path)
    copy = shutil.copytree(paper / RESULTS, Path(RESULTS))
    storing.write(copy)
    return copy


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def with_another_compiler(run, **factors):
    """Each algorithm that is named has its E-RANK multiplied."""
    edit(run / "provenance.json", '"avr-gcc ', '"avr-gcc 9')
    edit(run / "metrics.csv", ",ok,,10,", ",ok,,11,")
    table = csvfile.read(run / "erank.csv")
    table["erank"] *= table.algorithm.map(factors).fillna(1)
    csvfile.write(table, run / "erank.csv")


@pytest.mark.parametrize(
    ("old", "new", "explanation"),
    [
        ('"seed": 1', '"seed": 2', "The config has seed=2, the reference seed=1"),
        ('"image_sha256": "', '"image_sha256": "0', "the image is not"),
        ("", "", "the simulator or the analysis has changed"),
    ],
)
def test_check_explains_a_difference(run, old, new, explanation):
    assert "agrees" in check(run)
    edit(run / "provenance.json", old, new)
    edit(run / "metrics.csv", ",ok,,10,", ",ok,,11,")
    with pytest.raises(Problem, match=f"(?s){explanation}.*esch256.*: runs is 11, expected 10"):
        check(run)


def test_check_notices_a_stale_readme(run):
    edit(storing.README, "Cycles/byte", "Cycles")
    with pytest.raises(Problem, match="README's table is out of date"):
        check(run)


def test_with_another_compiler_check_compares_order_and_verdicts_and_says_so(run):
    with_another_compiler(run, esch256=0.8)
    assert "in the order of the builds and in the verdicts. The numbers were not" in check(run)
    edit(run / "claims.csv", "not-testable", "reproduced")
    with pytest.raises(Problem, match=r"(?s)only the order.*verdict is reproduced, expected not-"):
        check(run)


def test_with_another_compiler_a_clear_lead_must_hold(run):
    with_another_compiler(run, esch256=0.01)
    with pytest.raises(Problem, match=r"esch256 .* is no longer ahead of .* ascon-hash"):
        check(run)


def test_another_compiler_gets_expected_results_of_its_own(run):
    before = contents(storing.FOLDER)
    with_another_compiler(run)
    assert storing.write(run).parent == storing.FOLDER
    assert contents(storing.FOLDER).items() > before.items()
    assert "agrees with the expected results in metrics.csv" in check(run)
    edit(run / "metrics.csv", ",ok,,11,", ",ok,,10,")
    with pytest.raises(Problem, match="runs is 10, expected 11"):
        check(run)


@pytest.mark.parametrize("failing", ["shutil.copyfile", "pathlib.Path.rename"])
def test_a_failure_halfway_changes_nothing(run, monkeypatch, failing):
    edit(run / "metrics.csv", ",ok,,10,", ",ok,,11,")
    edit(run / "erank.md", "Cycles/byte", "Cycles")
    before = contents(Path())
    works = {"shutil.copyfile": shutil.copyfile, "pathlib.Path.rename": Path.rename}[failing]

    def fail_late(source, to, **options):
        if Path(source).parent == run / "figures" or to == storing.README:
            raise OSError("the disk fails")
        return works(source, to, **options)

    monkeypatch.setattr(failing, fail_late)
    with pytest.raises(OSError, match="the disk fails"):
        storing.write(run)
    assert contents(Path()) == before


def test_reference_without_claims_writes_only_below_the_working_folder(checkout, tmp_path):
    before = contents(checkout / "results/reference")
    elsewhere = ["--directory", tmp_path / "elsewhere"]
    config = ["--config", "claims=null", f"replay={checkout / RESULTS}"]
    checkout.run("reference", *elsewhere, *config)
    assert contents(checkout / "results/reference") == before
    assert (tmp_path / "elsewhere/results/reference/metrics.csv").exists()
    assert "agrees" in checkout.run("check", *elsewhere, *config)


def test_no_run_reads_or_removes_the_expected_results(checkout):
    checkout.edit("results/reference/metrics.csv")
    assert checkout.pending() == []
    checkout.run("check", "--delete-all-output")
    assert (checkout / "results/reference/metrics.csv").exists()
