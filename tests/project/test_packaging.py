"""The pinned environments and the wheel."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

from lwcbench.model.paths import ROOT
from lwcbench.model.validation import read_yaml


def test_every_dependency_is_pinned_alike_everywhere():
    pinned = {line.split()[0] for line in (ROOT / "envs/requirements.txt").read_text().splitlines()}
    conda = read_yaml(ROOT / "envs/environment.yaml")["dependencies"][-1]["pip"]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert set(conda) <= pinned
    assert {re.split("[<=>]", name)[0] for name in project["dependencies"]} <= {
        name.partition("==")[0] for name in conda
    }


def test_the_wheel_holds_the_whole_workflow(tmp_path):
    """.ci/run installs it into a new environment and runs the study; this is the quick part."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "site", "zip")
    (tmp_path / "empty").mkdir()
    (tmp_path / "empty/config.yaml").write_text("algorithms: sha256\n")
    done = subprocess.run(
        [
            sys.executable,
            "-c",
            "from lwcbench.cli.main import main; main()",
            "run",
            "--dry-run",
        ],
        cwd=tmp_path / "empty",
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
    )
    assert "Capture hash-16-0 of atxmega128d4/hash/sha256" in done.stdout, done.stderr
    assert (tmp_path / "site/lwcbench/bundled/profiles/default").is_dir()
    assert "Reason:" not in done.stdout  # which that profile quietens
    assert {path.name[:8] for path in (tmp_path / "site").iterdir()} == {"lwcbench"}
    assert (tmp_path / "site/lwcbench/bundled/results/reference/metrics.csv").exists()
