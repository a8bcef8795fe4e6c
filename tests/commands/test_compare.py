"""lwcbench compare."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from lwcbench import catalog
from lwcbench.analysis import differences
from lwcbench.model.keys import Build, Case
from lwcbench.model.paths import ROOT
from tests.support import made_up

CRASHED = {"status": "crashed", "reason": "stray jump", "unchecked": "secret-branch"}
LEAKY = {"findings": "secret-branch"}


@pytest.fixture
def compare(command, tmp_path):
    def run(old, new, *flags):
        made_up.saved(tmp_path / "old/simulator/metrics.csv", *old)
        made_up.saved(tmp_path / "new/simulator/metrics.csv", *new)
        return command("compare", tmp_path / "old", tmp_path / "new/simulator/metrics.csv", *flags)

    return run


@pytest.mark.parametrize(
    ("old", "new", "status", "words"),
    [
        ({}, {}, 0, "Nothing has changed"),
        ({}, {"cycles": 1020}, 0, "Cycles 1,000 1,020 +2 %"),
        ({}, {"cycles": 1021}, 1, "+2.1 %"),
        ({}, {"cycles": 10}, 0, "-99 %"),
        ({}, {"rom_bytes": 900}, 1, "ROM (B) 800 900 +12.5 %"),
        ({"ram_bytes": 0}, {}, 1, "RAM (B) 0 100"),
        ({}, CRASHED, 1, "was ok, is now crashed: stray jump"),
        (CRASHED, {}, 0, "was crashed, is now ok"),
        (CRASHED, CRASHED | {"status": "timed-out"}, 0, "was crashed, is now timed-out"),
        (CRASHED, LEAKY, 0, "for which it was not checked before"),
        ({}, LEAKY, 1, "has the new finding secret-branch"),
        (LEAKY, {}, 0, "no longer has the finding"),
        ({}, {"compiler": "cc 2"}, 0, "The compiler differs on chip: cc, and now cc 2."),
        ({"implementation": "my.a"}, {"implementation": "my.b", "cycles": 2000}, 1, "my.a is comp"),
    ],
)
def test_only_a_change_for_the_worse_fails(compare, old, new, status, words):
    found, answer = compare([old], [new], "--fail-above", "2%")
    assert (found, words in answer) == (status, True), answer
    assert compare([old], [new])[0] == 0


def test_the_largest_change_is_first_and_what_came_or_went_is_listed(compare):
    old = [{"algorithm": name} for name in "abcx"]
    new = [{"algorithm": "a", "cycles": 1010}, {"algorithm": "b", "cycles": 500}]
    new += [{"algorithm": "c", "ram_bytes": 120}, {"algorithm": "<y|z>"}]
    _, answer = compare(old, new)
    assert re.findall(r"[-+]\d+ %", answer) == ["-50 %", "+20 %", "+1 %"]
    assert "chip x ref Os removed" in answer
    assert r"chip &lt;y\|z&gt; ref Os | | added" in compare(old, new, "--markdown")[1]
    assert compare([{}], [{}, {"algorithm": "b"} | CRASHED], "--fail-above", 0)[0] == 1


def test_profiles_name_the_functions_unless_they_are_stale(compare, tmp_path):
    for side, cycles in [("old", 904), ("new", 704)]:
        file = tmp_path / side / "profiles/chip/hash/a/ref/Os/hash-16-0.csv"
        file.parent.mkdir(parents=True)
        file.write_text(
            f"function,class,instructions,cycles\nmode,ALU,1,100\nrounds,ALU,1,{cycles}"
        )
    _, answer = compare([{}], [{"cycles": 800}])
    assert "rounds 904 704 -200" in answer
    assert " mode " not in answer
    assert "rounds" not in compare([{}], [{"cycles": 500}])[1]


def test_a_mistake_is_named(compare, command, tmp_path):
    assert "no build and case in common" in compare([{}], [{"message_bytes": 8}])[0]
    assert "row 3 repeats" in compare([{}, {}], [{}])[0]
    assert "has no metrics.csv" in command("compare", tmp_path, tmp_path)[0]


@given(st.lists(st.tuples(st.integers(1, 10**9), st.integers(1, 10**9)), max_size=6))
def test_swapping_the_sides_swaps_better_and_worse(pairs):
    def rows(side):
        usual = made_up.SHARED | {"reason": ""}
        return {
            (Build("t", "k", str(n), "i", "Os"), Case("o", 1, 0)): usual | {"cycles": pair[side]}
            for n, pair in enumerate(pairs)
        }

    forth, back = differences.between(rows(0), rows(1)), differences.between(rows(1), rows(0))
    worse = {figure.build.algorithm for figure in forth.figures if figure.percent > 0}
    assert worse == {str(n) for n, (old, new) in enumerate(pairs) if new > old}
    assert worse == {figure.build.algorithm for figure in back.figures if figure.percent < 0}


def test_the_manuals_ci_job_catches_a_slower_commit(tmp_path):
    page = (ROOT / "docs/compare.md").read_text()
    job = yaml.safe_load(re.search(r"(?s)```yaml\n(.*?)```", page)[1])["jobs"]["speed"]
    script = next(step["run"] for step in job["steps"] if step.get("name") == "Compare")
    for side in ("base", "change"):
        code = catalog.algorithms()["hash/esch256"].implementations["ref"]
        (tmp_path / side / "src").mkdir(parents=True)
        for file in code.files:
            shutil.copy(file, tmp_path / side / "src")
    slower = tmp_path / "change/src/sparkle.c"
    pause = "for (volatile int i = 0; i < 99; i++);\n        state[0].y"
    slower.write_text(slower.read_text().replace("state[0].y", pause))

    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "GITHUB_STEP_SUMMARY": "summary.md"}
    done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=environment)
    assert done.returncode == 1
    assert re.search(r"\| Cycles +\|.*\| \+[\d.]+ %", (tmp_path / "summary.md").read_text())
