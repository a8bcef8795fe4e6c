"""The graph of jobs as the commands run it: what runs again, and that no old figure is left."""

import random
import shutil
import time
from contextlib import suppress
from multiprocessing.process import BaseProcess

import pytest

from lwcbench.analysis.metrics import compute
from lwcbench.jobs import runner
from lwcbench.jobs.local import LocalStudy
from lwcbench.study import Study, config
from tests.support.submissions import FOLD, hashing, submit, write

BUILD_STAGES = {"compile", "footprint", "flash", "verify", "capture"}


def delayed(includes):
    return hashing(f"for (volatile int i = 0; i < TURNS; i++); {FOLD}", includes)


class Project:
    """Somebody's code, and the results of measuring it."""

    def __init__(self, folder, files, monkeypatch):
        self.folder, self.code = folder, submit(folder / "code", files)
        self.keys, self.flags, self.ran, self.around_a_step = {"runs": 1}, [], [], {}
        find = runner.step_of

        def step_of(stage):
            def step(*arguments):
                self.ran.append(stage)
                around = self.around_a_step.pop(stage, lambda work: work())
                return around(lambda: find(stage)(*arguments))

            return step

        monkeypatch.setattr(runner, "step_of", step_of)

    def measure(self, results="results"):
        source = {"path": str(self.folder / "code"), "flags": self.flags}
        keys = {"sources": {"my": source}, "algorithms": "fold", "implementations": "my"}
        keys |= {"targets": "atmega328p", "strict": False}
        study = Study(
            config.parse(config.defaults() | keys | self.keys), root=self.folder / results
        )
        local = LocalStudy(study)
        self.ran.clear()
        local.measure(*local.builds)
        return compute(study.description(study.rows))[1].iloc[0]


@pytest.fixture
def project(tmp_path, monkeypatch):
    return lambda files: Project(tmp_path, files, monkeypatch)


@pytest.mark.parametrize("inside", ["results", "bench/results"])
def test_results_inside_a_source_are_no_part_of_it(project, inside):
    mine = project(delayed("#define TURNS 1"))
    first = mine.measure(mine.code / inside)
    assert list((mine.code / inside).rglob("*.c"))  # which lwcbench has written
    assert mine.measure(mine.code / inside).equals(first)
    assert mine.ran == []


def test_a_compile_that_gives_the_same_image_uses_no_bench(project):
    mine = project(delayed("#define TURNS 1"))
    cycles = mine.measure().cycles
    source = mine.code / "hash.c"
    source.write_text(f"/* It moves\n every line. */\n{source.read_text()}")
    assert mine.measure().cycles == cycles
    assert BUILD_STAGES.intersection(mine.ran) == {"compile", "footprint"}


@pytest.mark.parametrize(
    ("directive", "hidden", "hiding"),
    [
        ("#include <t.h>", "second/t.h", "first/t.h"),
        ("#include <lib/t.h>", "second/lib/t.h", "first/lib/t.h"),
        ("#define NAME <t.h>\n#include NAME", "second/t.h", "first/t.h"),
        ('#include "outer.h"', "second/t.h", "outer/t.h"),  # beside the file that includes it
        ("#include <errno.h>", None, "first/errno.h"),  # the compiler's own
        ("#if __has_include(<t.h>)\n#include <t.h>\n#endif", None, "first/t.h"),
    ],
)
def test_a_new_header_that_hides_another(project, directive, hidden, hiding):
    mine = project(delayed(f"{directive}\n#ifndef TURNS\n#define TURNS 1\n#endif"))
    write(mine.folder, {"first/lib/other.h": "", "outer/outer.h": '#include "t.h"'})
    write(mine.folder, {hidden or "second/unused.h": "#define TURNS 1"})
    mine.flags = [f"-I{mine.folder / name}" for name in ("first", "second", "outer")]
    before = mine.measure().cycles
    mine.measure()
    assert mine.ran == []
    write(mine.folder, {hiding: "#define TURNS 9"})
    assert mine.measure().cycles == mine.measure("clean").cycles > before


@pytest.mark.parametrize("seed", range(6))
def test_any_history_ends_with_the_result_of_a_clean_run(project, seed):
    chance, mine = random.Random(seed), project(delayed("#include <t.h>"))
    first, second = (mine.folder / f"{name}/t.h" for name in ("first", "second"))
    write(mine.folder, {"first/other.h": "", "second/t.h": "#define TURNS 1"})
    mine.flags = [f"-I{first.parent}", f"-I{second.parent}"]
    source, vectors = mine.code / "hash.c", next(mine.code.parent.glob("LWC_*"))
    variants = {
        first: [None, "#define TURNS 5"],
        second: ["#define TURNS 1", "#define TURNS 2", "#error"],
        source: [source.read_text(), f"// note\n{source.read_text()}"],
        vectors: [vectors.read_text(), vectors.read_text().replace("MD = 00", "MD = 01")],
    }

    def put(file, text):
        file.unlink(missing_ok=True) if text is None else file.write_text(text)

    def edit():
        file = chance.choice(list(variants))
        put(file, chance.choice(variants[file][1:]))

    def revert():
        for file, texts in variants.items():
            put(file, texts[0])

    def on_another_branch(work):
        time.sleep(0.02)  # the clock of the files ticks slowly
        second.write_text("#define TURNS 3")
        work()
        revert()

    def interrupted(work):
        if chance.random() < 0.5:
            work()
        raise KeyboardInterrupt

    def run(around=None, stage="compile"):
        mine.around_a_step = {stage: around} if around else {}
        with suppress(KeyboardInterrupt):
            mine.measure()

    events = [
        lambda: (edit(), run()),
        lambda: (edit(), run(on_another_branch)),
        lambda: (edit(), run(interrupted, chance.choice(sorted(BUILD_STAGES)))),
        lambda: mine.keys.update(seed=chance.randrange(2), runs=chance.randint(1, 2)),
        lambda: shutil.rmtree(mine.folder / "results/paper/build", ignore_errors=True),
        revert,
    ]
    run()
    for event in chance.sample(events, 4):
        event()
    mine.around_a_step = {}
    assert mine.measure().to_json() == mine.measure("clean").to_json()


def test_workers_end_without_a_signal_that_they_could_miss(tmp_path, monkeypatch):
    signalled, terminate = [], BaseProcess.terminate
    monkeypatch.setattr(BaseProcess, "terminate", lambda p: signalled.append(p) or terminate(p))
    keys = {"algorithms": "sha256,xoodyak-hash", "targets": "atmega328p", "runs": 1}
    local = LocalStudy(Study(config.parse(config.defaults() | keys), root=tmp_path / "results"))
    with local.measuring() as finished:
        assert len(list(finished)) == 2
    assert signalled == []
