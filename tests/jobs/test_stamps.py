"""Stamps, without Snakemake."""

import time
from pathlib import Path

import pytest

from lwcbench.jobs.stamps import Stamps, Work
from lwcbench.model import readlist

FIRST = Work(["cc", "-Os"], ["source"], ["results/object", "results/read"], "results/read")
SECOND = Work(["ld"], ["results/object"], ["results/image"], None)


@pytest.fixture(autouse=True)
def _finished_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("results/object").mkdir(parents=True)
    for name in ["source", "header", "results/object/part", "results/image"]:
        Path(name).write_text(name)
    readlist.write(Path("results/read"), [tmp_path / "header", tmp_path / "sought"])
    stamps = Stamps()
    stamps.write(FIRST)
    stamps.write(SECOND)


def up_to_date():
    stamps = Stamps()
    return [stamps.is_up_to_date(FIRST), stamps.is_up_to_date(SECOND)]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("unrelated", [True, True]),
        ("source", [False, True]),
        ("header", [False, True]),
        ("sought", [False, True]),
        ("results/object/part", [False, False]),
        ("results/image", [True, False]),
        ("results/.stamps/image.json", [True, False]),
    ],
)
def test_a_file_outdates_the_jobs_that_touch_it(file, expected):
    Path(file).write_text("changed")
    assert up_to_date() == expected


def test_other_settings_outdate_a_job():
    assert not Stamps().is_up_to_date(FIRST._replace(settings=["cc", "-O2"]))


def test_a_deleted_source_outdates_a_job_and_a_deleted_output_does_not():
    Path("results/object/part").unlink()
    Path("results/object").rmdir()
    assert up_to_date() == [True, True]
    Path("header").unlink()
    assert up_to_date() == [False, True]


def test_a_header_that_is_edited_while_its_job_runs_outdates_it():
    stamps = Stamps()
    time.sleep(0.05)  # the clock of the files ticks more slowly than ours
    Path("header").write_text("too late")
    stamps.write(FIRST)
    assert up_to_date() == [False, True]
