"""Whole studies of other people's code."""

import re
import shutil

from lwcbench.model.paths import ROOT
from tests.support.submissions import GOOD, hashing, submit, write


def test_the_guides_example_and_a_study_that_goes_on(checkout):
    """Each block of the page that follows a path is a file; the last command is run."""
    guide = (ROOT / "docs/guide/extending.md").read_text()
    write(checkout.folder, dict(re.findall(r"(?ms)^`(\S+)`\n\n```\w*\n(.*?)^```", guide)))
    source = checkout / "my-code/crypto_hash"
    write(source / "esch256/broken", hashing("oops"))
    shutil.copytree(source / "fnv1a64/ref", source / "a&$_|%/ref")
    arguments = re.search(r"(?m)^\./run snakemake (all --configfile .*)", guide)[1].split()
    everything = ["algorithms=[ascon-hash,fnv1a64,esch256,a--_--]", "runs=2"]

    output = checkout.run(*arguments, "--cores", "2", "--config", "strict=false", *everything)
    metrics = checkout.table(study="mine")
    assert set(metrics.algorithm + " " + metrics.implementation + " " + metrics.status) == {
        *["ascon-hash ref ok", "ascon-hash my.mixed ok", "fnv1a64 my.ref ok", "esch256 ref ok"],
        *["esch256 my.broken build-failed", "a--_-- my.ref no-vectors"],
    }
    assert metrics[metrics.status != "ok"].cycles.isna().all()
    assert set(metrics[metrics.status == "ok"].target) == {"pro-mini", "blue-pill"}
    assert "Simulated ATmega328P at 8 MHz" in output
    assert "'oops' undeclared" in output
    page = (checkout / "results/mine/simulator/report.html").read_text()
    assert "no-vectors" in page
    assert (checkout / "results/mine/simulator/figures/length.png").exists()

    stopped = checkout.run(
        "results/mine/simulator/metrics.csv", *arguments[1:], "--config", *everything, fails=True
    )
    assert "esch256/my.broken/Os: build-failed" in stopped


def test_a_study_in_which_everything_fails_still_has_a_report(checkout):
    folder = submit(checkout / "code", hashing("oops"), "<b x>&$_|%")
    config = ["sources={my: code}", "algorithms=all", "implementations=my", "strict=false"]
    output = checkout.run("all", "--cores", "2", "--config", *config, "message_bytes=0,16")
    assert "build-failed" in output
    page = (checkout / "results/paper/simulator/report.html").read_text()
    assert "&lt;b x&gt;&amp;$_|%" in page
    assert folder.parent.name not in page


def test_the_papers_study_on_other_sources_and_on_code_without_vectors(checkout):
    caveat, claims = "ours are not the authors", checkout / "results/paper/simulator/claims.md"
    assert caveat in claims.read_text()
    shutil.copytree(checkout / "firmware/crypto_hash/esch256/ref", checkout / "theirs/ESCH")
    write(checkout / "theirs/fold", GOOD)
    config = [
        "sources={theirs: theirs}",
        "algorithms=esch256,fold",
        "tolerate=no-vectors",
        "runs=1",
    ]
    checkout.run("all", "--cores", "2", "--config", *config)

    metrics = checkout.table().fillna("")
    assert list(metrics.implementation + " " + metrics.findings) == [
        "theirs.ESCH ",
        "theirs.fold no-vectors not-in-place",
    ]
    assert caveat not in claims.read_text()
    assert "fold" not in " ".join(checkout.table("recommendations.csv").Recommended)
