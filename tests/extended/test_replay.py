"""Replaying a folder of captures."""

import io
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from lwcbench.errors import Problem
from tests.support.checkout import Checkout, jobs, measured
from tests.support.studies import replay, replayed

ESCH = "atxmega128d4/hash/esch256/ref/Os"


def test_replay_needs_no_board_and_no_compiler(paper, tmp_path):
    reviewer = Checkout.fresh(tmp_path / "reviewer")
    shutil.copytree(
        paper / "results/paper/simulator/captures", tmp_path / "gift/simulator/captures"
    )
    shutil.copy(paper / "results/paper/simulator/study.json", tmp_path / "gift/simulator")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/bash").symlink_to(shutil.which("bash"))
    reviewer.environment |= {"PATH": str(tmp_path / "bin"), "XDG_CACHE_HOME": str(tmp_path / "c")}

    output = reviewer.run("all", "--config", f"replay={tmp_path}/gift")
    assert measured(jobs(output), "Compile") == measured(jobs(output)) == []
    for path in (paper / "results/paper/simulator").glob("*.*"):
        if path.suffix in (".csv", ".md", ".tex"):
            assert (
                reviewer / f"results/paper/simulator/{path.name}"
            ).read_text() == path.read_text()
    assert (reviewer / "results/paper/simulator/figures/traces.png").exists()


@pytest.fixture
def gift(paper, tmp_path):
    return shutil.copytree(paper / "results/paper/simulator", tmp_path / "gift")


def test_replay_keeps_the_recorded_shunt_unless_told(gift, paper):
    description = gift / "study.json"
    description.write_text(description.read_text().replace("49.9", "99.8"))
    energy = list(paper.table().energy_nj)
    assert list(2 * replayed(gift).energy_nj) == pytest.approx(energy)
    assert list(replayed(gift, shunt_ohms=4.99).energy_nj / 10) == pytest.approx(energy)
    assert list(replayed(gift, algorithms="esch256").algorithm) == ["esch256"]


def foreign_npz(**arrays):
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data, _: data[: len(data) // 2], "is truncated"),
        (lambda data, _: b"", "is truncated"),
        (lambda data, _: data[:9000] + bytes(100) + data[9100:], "damaged"),
        (lambda *_: foreign_npz(traces=np.zeros(3)), "not one of lwcbench's captures"),
        (lambda *_: foreign_npz(header=np.array([{}])), "not one of lwcbench's captures"),
        (lambda *_: foreign_npz(header='{"format": "lwcbench-capture", "version": 9}'), "newer"),
        (lambda _, other: other, "is in the wrong place: it holds atxmega128d4/hash/isap-hash"),
    ],
)
def test_a_bad_capture_is_refused_by_name(gift, change, message):
    path = gift / f"captures/{ESCH}/hash-16-0.npz"
    other = Path(str(path).replace("esch256", "isap-hash")).read_bytes()
    path.write_bytes(change(path.read_bytes(), other))
    with pytest.raises(Problem, match=f"{ESCH}/hash-16-0.npz .*{message}"):
        replayed(gift)


def test_a_missing_capture_is_named(gift):
    (gift / f"captures/{ESCH}/hash-16-0.npz").unlink()
    with pytest.raises(Problem, match=f"{ESCH}/hash-16-0.npz is missing"):
        replayed(gift)
    with pytest.raises(Problem, match="holds no captures"):
        replayed(gift / "figures")


def recompiled(gift, build_id="0123456789abcdef"):
    """As if Esch256 had been edited and compiled again, but not yet captured."""
    footprint = gift / f"captures/{ESCH}/footprint.json"
    record = gift.parent / f"build/{ESCH}/build.json"
    record.parent.mkdir(parents=True)
    record.write_text(json.dumps(json.loads(footprint.read_text()) | {"build_id": build_id}))


def archived(gift):
    shutil.copytree(gift / f"captures/{ESCH}", gift / f"archive/{ESCH}/0001-hash-16-0")


def test_a_capture_that_its_code_has_outdated_is_left_out_with_a_notice(gift):
    assert replay(gift).notices == []
    recompiled(gift)
    assert "esch256" not in list(replayed(gift).algorithm)
    assert replay(gift).notices == [
        f"{ESCH} hash-16-0 is left out: its capture is of an older image."
    ]
    with pytest.raises(Problem, match=r"every capture .* is of an older image"):
        replay(gift, algorithms="esch256")


def test_an_archived_take_is_named_in_the_terminal_and_in_the_report(gift, checkout):
    archived(gift)
    (gift / f"captures/{ESCH}/hash-16-0.npz").unlink()
    notice = f"{ESCH} hash-16-0 is the take 0001-hash-16-0 from the archive"
    assert replay(gift).notices == [f"{notice}."]

    recompiled(gift)
    notice += ", which is of an older image"
    assert notice in checkout.run("all", "--config", f"replay={gift}", "study=b").splitlines()[-1]
    assert notice in (checkout / "results/b/simulator/report.html").read_text()
    assert "esch256" in list(checkout.table(study="b").algorithm)
