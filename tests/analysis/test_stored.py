"""lwcbench.load()."""

import hashlib
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

import lwcbench
from lwcbench.errors import Problem
from lwcbench.model.paths import ROOT

RESULTS = "results/paper/simulator"


def test_the_tables_and_each_runs_trace(paper):
    study = lwcbench.load(paper / RESULTS)
    assert list(study.metrics.erank) == list(paper.table().erank)
    assert len(study.runs) == 50
    for label in (0, 17, 49):
        rms = np.sqrt(np.mean(study.trace(label) ** 2))
        assert rms == pytest.approx(study.runs.trace_rms[label])


def test_a_runs_input_gives_its_output(checkout):
    config = ["study=sha", "algorithms=sha256", "targets=atmega328p", "message_bytes=0,5", "runs=2"]
    checkout.run("results/sha/simulator/metrics.csv", "--config", *config)
    study = lwcbench.load(checkout / "results/sha/simulator")
    assert len(study.runs) == 4
    for _, run in study.runs.sort_values("run").iterrows():
        assert len(study.input(run)) == run.message_bytes
        assert hashlib.sha256(study.input(run)).digest() == study.output(run)
        assert len(study.trace(run)) == 0


def test_a_moved_folder_without_its_tables_loads_too(paper, tmp_path):
    folder = shutil.copytree(paper / RESULTS, tmp_path / "moved")
    (folder / "runs.csv").unlink()
    study = lwcbench.load(str(folder))
    assert list(study.metrics.erank) == pytest.approx(list(paper.table().erank))
    assert len(study.input(3)) == 16


def test_a_wrong_folder_is_named(tmp_path):
    with pytest.raises(Problem, match=r"there is no folder .*typo"):
        lwcbench.load(tmp_path / "typo")
    with pytest.raises(Problem, match="holds no captures"):
        lwcbench.load(tmp_path)


def test_the_manuals_example_runs(paper):
    (code, *_) = re.findall(
        r"(?s)```python\n(.*?)```", (ROOT / "docs/reference/python.md").read_text()
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=paper.folder, text=True)
    assert "esch256" in printed


def test_an_old_capture_does_not_look_clean():
    """Release 0.1.0 ran vectors, and looked for a write past the output."""
    metrics = lwcbench.load(ROOT / "tests/data/release-0.1.0/study").metrics
    for row in metrics.itertuples():
        unchecked = set(row.unchecked.split())
        assert {"clobbers-register", "secret-branch", "keeps-state"} < unchecked
        assert not {"writes-past-output", "no-vectors"} & unchecked
        assert ("accepts-forgery" in unchecked) == (row.kind == "aead")
