"""No run ends well while it shows a figure of other code or another config."""

import itertools
import os
import random
import re
import shutil
import signal

import pytest

import lwcbench
from lwcbench.cli.main import main
from lwcbench.model import csvfile
from tests.support.checkout import jobs, measured
from tests.support.libraries import compiled
from tests.support.submissions import API, FOLD, GOOD, hashing, submit, write

RESULTS = "results/paper/simulator"
METRICS = f"{RESULTS}/metrics.csv"
MINE = ["sources={my: code}", "algorithms=fold", "implementations=my", "runs=1", "strict=false"]
DELAYED = hashing(f"for (volatile int i = 0; i < TURNS; i++); {FOLD}", '#include "{}"')


def replace_with_an_older_file(path, text):
    """As `cp -p`, `mv` or an unpacked archive do."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    os.utime(path, (1e9, 1e9))


def measure_mine(checkout):
    checkout.run(METRICS, "--config", *MINE)
    return checkout.table().iloc[0]


def including(header):
    return DELAYED | {"hash.c": DELAYED["hash.c"].replace("{}", header, 1)}


def slow_down_esch(checkout):
    delay = "    for (volatile int i = 0; i < 100; i++) {}\n    /* Absorb every"
    checkout.edit("firmware/primitives/sparkle/esch/esch.h", "    /* Absorb every", delay)


@pytest.mark.parametrize(
    "file", ["firmware/crypto_hash/esch256/ref/hash.c", "firmware/primitives/sparkle/esch/esch.h"]
)
def test_a_source_with_an_older_time(checkout, file):
    replace_with_an_older_file(checkout / file, (checkout / file).read_text() + "\n")
    assert measured(checkout.pending()) == ["esch256"]


def test_a_vector_file_with_an_older_time(checkout):
    vectors = submit(checkout / "code", GOOD).parent / "LWC_HASH_KAT_128.txt"
    assert measure_mine(checkout).status == "ok"
    replace_with_an_older_file(vectors, vectors.read_text().replace("MD = 00", "MD = 01"))
    assert measure_mine(checkout).status == "wrong-output"


def test_a_replayed_folder_with_an_older_time(checkout, paper):
    def replay_a_copy_of(folder):
        shutil.rmtree(checkout / "gift", ignore_errors=True)
        for file in shutil.copytree(folder, checkout / "gift").rglob("*"):
            os.utime(file, (1e9, 1e9))
        checkout.run("results/b/simulator/metrics.csv", "--config", "replay=gift", "study=b")
        return list(checkout.table(study="b").cycles)

    slow_down_esch(checkout)
    checkout.run(METRICS)
    assert replay_a_copy_of(paper / RESULTS) == list(paper.table().cycles)
    assert replay_a_copy_of(checkout / RESULTS) == list(checkout.table().cycles)
    assert list(checkout.table().cycles) != list(paper.table().cycles)


@pytest.mark.parametrize("header", ["../../../../../../else where/t.h", "linked/t.h"])
def test_a_header_outside_the_folder_appears_breaks_and_changes(checkout, header):
    folder = submit(checkout / "code", including(header))
    outside = checkout / "else where/t.h"
    outside.parent.mkdir()
    (checkout / ".git").mkdir()  # code may read all of its repository
    (folder / "linked").symlink_to(outside.parent)
    assert "No such file" in measure_mine(checkout).reason

    replace_with_an_older_file(outside, "#error not yet")
    assert "not yet" in measure_mine(checkout).reason
    replace_with_an_older_file(outside, "#define TURNS 1")
    quick = measure_mine(checkout).cycles
    replace_with_an_older_file(outside, "#define TURNS 9")
    assert measure_mine(checkout).cycles > quick
    assert checkout.pending(METRICS, "--config", *MINE) == []


def test_a_header_outside_the_folder_of_reference_code(checkout):
    (checkout / "outside.h").write_text("")
    checkout.edit(
        "firmware/crypto_hash/esch256/ref/hash.c", after='#include "../../../../outside.h"'
    )
    vectors = "results/.tools/vectors/hash/esch256.txt"
    checkout.run(vectors)
    checkout.edit("outside.h")
    assert checkout.pending(vectors) == ["Reproduce the official vectors of esch256"]


def test_a_changed_config_after_snakemakes_memory_is_deleted(checkout):
    shutil.rmtree(checkout / ".snakemake")
    assert checkout.pending() == []
    checkout.edit("config.yaml", "runs: 10", "runs: 2")
    checkout.run(METRICS)
    assert set(checkout.table().runs) == {2}


def test_a_result_that_was_edited_is_made_again(checkout, paper):
    checkout.edit(METRICS, ",ok,,10,", ",ok,,11,")
    assert jobs(checkout.run(METRICS)) == ["Compute the metrics"]
    assert (checkout / METRICS).read_text() == (paper / METRICS).read_text()


def test_readers_notice_that_one_algorithm_was_measured_again(checkout, capsys):
    slow_down_esch(checkout)
    assert "metrics.csv is stale" in checkout.run("esch256").splitlines()[-1]
    old = csvfile.read(checkout / METRICS).cycles
    for command in (["choose"], ["rank", "--out", str(checkout / "out")]):
        with pytest.raises(SystemExit, match=r"is stale, because .*esch256.* has changed"):
            main([*command, str(checkout / METRICS)])
    loaded = lwcbench.load(checkout / RESULTS).metrics.cycles
    assert list(loaded > old) == [False, False, False, True, False]

    assert "stale" not in checkout.run(METRICS)
    assert list(checkout.table().cycles) == list(loaded)
    main(["choose", str(checkout / METRICS)])
    assert "Best for erank" in capsys.readouterr().out


def test_figures_and_tables_of_an_earlier_config_go_and_captures_stay(checkout):
    def files():
        found = (checkout / RESULTS).rglob("*.*")
        return {str(p.relative_to(checkout / RESULTS)) for p in found if "logs" not in p.parts}

    write(checkout / RESULTS, {"notes.md": "mine", "figures/sketch.png": "mine"})
    before = files()
    checkout.run("all", "--config", "claims=null", "algorithms=esch256")
    assert before - files() == {"corrections.csv", "figures/wrap.png", "figures/wrap.pdf"}

    checkout.run(METRICS)
    assert {name for name in files() if not name.startswith(("captures", "receipts"))} == {
        *["study.json", "runs.csv", "metrics.csv", "metrics.sha256"],
        *["notes.md", "figures/sketch.png"],
    }
    assert measured(checkout.pending()) == []


def test_a_profile_goes_with_the_image_that_it_was_of(checkout):
    checkout.run("profile", "--config", "algorithms=esch256")
    assert list((checkout / "results/paper/profiles").rglob("*.md"))
    slow_down_esch(checkout)
    checkout.run("esch256")
    assert not list((checkout / "results/paper/profiles").rglob("*.md"))


def test_other_code_other_files_and_moved_times_measure_nothing(checkout):
    checkout.edit("scripts/lwcbench/tools/debian.py", "or install them", "or else install them")
    checkout.edit("scripts/lwcbench/cli/measure.py")
    (checkout / "firmware/crypto_hash/esch256/ref/NOTES.txt").write_text("Not code.")
    for file in sorted(
        (checkout / "results").rglob("*"), key=lambda path: "captures" not in path.parts
    ):
        os.utime(file)
    ran = jobs(checkout.run("all", "--cores", "2"))
    assert [job for job in ran if job.startswith(("Flash", "Verify", "Capture"))] == []


def test_thousands_of_other_files_and_odd_names(checkout):
    others = {f"test data/{'a long name ' * 8}{number}/notes.txt": "" for number in range(2500)}
    code = including("t.def") | {"{x}/<b>/t.def": "#define TURNS 1"}
    submit(checkout / "code", API | code | others)
    assert measure_mine(checkout).status == "ok"


@pytest.mark.parametrize("ending", ["a failure", "--until compile", "no run"])
def test_readers_notice_that_the_sources_have_changed(checkout, paper, command, ending):
    slow_down_esch(checkout)
    if ending == "a failure":
        checkout.edit("firmware/crypto_hash/esch256/ref/hash.c", after="#error\n")
        checkout.run("all", fails=True)
    elif ending == "--until compile":
        assert "E-RANK" not in checkout.run("all", "--until", "compile")
    old, new = paper / METRICS, checkout / METRICS
    for arguments in (
        ["choose", new],
        ["compare", old, new],
        ["rank", new, "--out", checkout / "o"],
    ):
        assert re.search(r"is stale, because \S*.*esch\S* has changed", command(*arguments)[0])
    assert not command("compare", new, old)[0]  # an old side is meant to be of earlier code
    with pytest.warns(UserWarning) as warnings:  # noqa: PT030 (an old capture gets one too)
        lwcbench.load(checkout / RESULTS)
    assert any("is stale" in str(warning.message) for warning in warnings)


def test_a_source_that_is_edited_while_snakemake_runs_and_put_back(checkout, paper):
    header = checkout / "firmware/primitives/sparkle/esch/esch.h"
    original = header.read_text()
    process = checkout.start(METRICS, "--forcerun", "toolchain", "compile")
    next(line for line in process.stdout if line.startswith("Job "))  # it has planned
    slow_down_esch(checkout)
    process.communicate()
    assert list(checkout.table().cycles) != list(paper.table().cycles)
    header.write_text(original)
    checkout.run(METRICS)
    assert checkout.table().equals(paper.table())


def test_a_finding_follows_its_line(checkout):
    ran = []

    def line():
        ran.extend(jobs(checkout.run(f"{RESULTS}/findings.md")))
        return re.search(r"(\w+\.c):(\d+)", (checkout / RESULTS / "findings.md").read_text())

    before = line()
    (source,) = (checkout / "firmware/primitives/photon/photon256").glob(before[1])
    source.write_text(f"\n\n{source.read_text()}")
    assert int(line()[2]) == int(before[2]) + 2
    assert measured(ran, "Compile atx") == ["photon-beetle-hash"]
    assert measured(ran, "Verify") == []


@pytest.mark.parametrize("seed", range(2))
def test_runs_that_are_killed_between_edits_end_as_a_clean_one(checkout, paper, seed):
    chance, header = random.Random(seed), checkout / "firmware/primitives/sparkle/esch/esch.h"
    original = header.read_text()
    for _ in range(3):
        header.write_text(original)
        if chance.random() < 0.7:
            slow_down_esch(checkout)
        process = checkout.start(METRICS, "--nolock", start_new_session=True)
        started = (line for line in process.stdout if line.startswith("Job "))
        if list(itertools.islice(started, chance.randint(1, 6))):
            os.killpg(process.pid, chance.choice([signal.SIGINT, signal.SIGKILL]))
        process.communicate()
    header.write_text(original)
    checkout.run(METRICS)
    assert checkout.table().equals(paper.table())


def test_a_library_that_is_built_again_is_measured_again(checkout):
    folder = submit(checkout / "code", GOOD)
    keys = ["results/paper/simulator/metrics.csv", "--config", "sources={my: code}", "runs=1"]
    keys += ["algorithms=fold", "targets=atmega328p"]
    compiled(folder, "atmega328p")
    checkout.run(*keys)
    apart = checkout.table().cycles[0]
    assert not checkout.pending(*keys)

    (folder / "libfold.a").unlink()
    compiled(folder, "atmega328p", sources={"hash.c": GOOD["hash.c"]})
    checkout.run(*keys)
    assert checkout.table().cycles[0] < apart
