"""Stamps, without Snakemake and without a compiler."""

import os
import time
from pathlib import Path

import pytest

from lwcbench.jobs import requests
from lwcbench.jobs.job import Job
from lwcbench.jobs.stamps import Stamps
from lwcbench.model import reads

ROOT = Path("results")
OBJECT, IMAGE = ROOT / "object", ROOT / "image"
USUAL = {"stage": "show_files", "request": requests.ShowFiles(files=[]), "root": ROOT, "log": "log"}
FIRST = Job(**USUAL, sources=["code/a.c", "code"], vector_folders=["kat"], outputs=[OBJECT])
SECOND = Job(**USUAL, inputs=[OBJECT], earlier=[FIRST.stamp], outputs=[IMAGE])


def run_first(meanwhile=lambda: None):
    Path("log").write_text("started")
    with Stamps(ROOT).stamping(FIRST, os.stat("log").st_mtime_ns):
        reads.note([Path("header").absolute()], sought=["sought"])
        meanwhile()


@pytest.fixture(autouse=True)
def _finished_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ["code/a.c", "kat/a.txt", "header", OBJECT / "part", IMAGE]:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(str(name))
    run_first()
    with Stamps(ROOT).stamping(SECOND, time.time_ns()):
        pass


def current():
    stamps = Stamps(ROOT)
    return [stamps.is_current(FIRST), stamps.is_current(SECOND)]


@pytest.mark.parametrize(
    ("file", "expected", "behind_the_image"),
    [
        ("unrelated", [True, True], None),
        ("code/notes.txt", [True, True], None),
        ("code/a.c", [False, True], "a.c"),
        ("code/new.c", [False, True], "code"),
        ("code/new/deep/b.c", [False, True], "code"),
        ("code/new/notes.txt", [True, True], None),
        ("code/results/.stamps/a.c", [True, True], None),
        ("code/bench/results/.stamps/a.c", [True, True], None),
        ("kat/LWC_HASH_KAT_256.txt", [False, True], "kat"),
        ("kat/SHA256ShortMsg.rsp", [False, True], "kat"),
        ("kat/other/b.c", [True, True], None),
        ("header", [False, True], "header"),
        ("sought", [False, True], "sought"),
        ("results/object/part", [False, False], "object"),
        ("results/image", [True, False], None),
        ("results/.stamps/image.json", [True, False], None),
    ],
)
def test_a_file_outdates_the_jobs_that_touch_it(file, expected, behind_the_image):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_text("changed")
    assert current() == expected
    changed = Stamps(ROOT).changed_source(IMAGE)
    assert (changed and changed.name) == behind_the_image


def test_another_request_outdates_a_job():
    other = FIRST.model_copy(update={"request": requests.ShowFiles(files=["other"])})
    assert not Stamps(ROOT).is_current(other)


def test_a_deleted_source_outdates_a_job_and_a_deleted_output_does_not():
    (OBJECT / "part").unlink()
    OBJECT.rmdir()
    assert current() == [True, True]
    assert not Stamps(ROOT).can_skip(FIRST)
    Path("header").unlink()
    assert current() == [False, True]
    assert Stamps(ROOT).changed_source(IMAGE) is None  # results may be passed on without sources


def test_the_stamps_of_another_version_hold_nothing_against_a_result(monkeypatch):
    Path("header").write_text("changed")
    monkeypatch.setattr("lwcbench.jobs.stamps.__version__", "99")
    assert current() == [False, False]
    assert Stamps(ROOT).changed_source(IMAGE) is None


@pytest.mark.parametrize("file", ["code/a.c", "header"])
@pytest.mark.parametrize("is_back_in_time", [True, False])
def test_a_file_that_is_edited_while_its_job_runs_and_put_back(file, is_back_in_time):
    def edit():
        time.sleep(0.02)  # the clock of the files ticks slowly
        Path(file).write_text("another branch")
        if is_back_in_time:
            Path(file).write_text(file)

    run_first(edit)
    Path(file).write_text(file)
    assert current() == [False, True]


def test_a_folder_that_is_exchanged_while_its_job_runs():
    Path("other").mkdir()
    Path("other/a.c").write_text("another branch")
    run_first(lambda: (Path("code").rename("old"), Path("other").rename("code")))
    assert current() == [False, True]
