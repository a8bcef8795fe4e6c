"""Findings in a study: in its columns, its tables and its advice."""

import re

import pytest

from lwcbench.model import csvfile
from tests.support import toy_cipher
from tests.support.checkout import Checkout

SLOW = {"/* BEFORE */": "for (volatile int i = 0; i < 99; i++);"}
OVERRUN_AT_40 = {"/* AFTER */": "if (n == 40) memset(c + n + TAG, 0, 30);"}
KEYS = ["sources={my: code}", "algorithms=toy", "implementations=my", "targets=atmega328p"]
KEYS += ["message_bytes=8,40", "runs=2", "claims=null", "strict=false"]
FOLDER = "results/paper/simulator"


@pytest.fixture(scope="module")
def study(paper, once):
    """The faster of two builds has a flaw, which only one length shows."""

    def run(folder):
        checkout = paper.copy(folder / "checkout")
        toy_cipher.submit(checkout / "code", SLOW, implementation="right")
        toy_cipher.submit(checkout / "code", OVERRUN_AT_40, implementation="fast")
        checkout.run(f"{FOLDER}/metrics.csv", "--config", *KEYS)
        (checkout / f"{FOLDER}/metrics.csv").rename(checkout / "blocked.csv")
        output = checkout.run("all", "--config", *KEYS, "tolerate=writes-past-output")
        (checkout / "output.txt").write_text(output)

    return Checkout(once("tolerating", run) / "checkout")


def test_a_finding_blocks_every_row_of_its_build(study):
    rows = csvfile.read(study / "blocked.csv").set_index("implementation")
    assert set(rows.status["my.fast"]) == {"wrong-output"}
    assert set(rows.findings["my.fast"]) == {"writes-past-output"}
    assert rows.cycles["my.fast"].isna().all()
    assert set(rows.status["my.right"]) == {"ok"}


def test_choose_keeps_to_the_studys_own_floor(paper, tmp_path, command):
    """PHOTON-Beetle has 112 bits and the least ROM."""
    checkout = paper.copy(tmp_path / "checkout")
    output = checkout.run("all", "--config", "min_security_bits=128")
    assert "Rule: capture" not in output
    assert "Xoodyak for flash" in output
    asked = ["choose", checkout / FOLDER / "metrics.csv", "--rom", 1300, "--for", "speed"]
    assert command(*asked)[0] == 1
    assert command(*asked, "--min-security", 112)[0] == 0


def test_tolerating_measures_nothing_again(study):
    assert set(study.table().status) == {"ok"}
    assert "Rule: metrics" in (study / "output.txt").read_text()
    assert "Rule: capture" not in (study / "output.txt").read_text()


@pytest.mark.parametrize("name", ["erank.md", "erank.tex", "ciphers.md", "scaling.md"])
def test_a_tolerated_build_is_marked(study, name):
    text = (study / FOLDER / name).read_text().replace("\\*", "*").replace("{*}", "*")
    assert text.count("my.fast") == text.count("my.fast *") > 0
    assert "my.right *" not in text
    assert "has failed a check that is tolerated here: writes-past-output" in text


def test_a_tolerated_build_is_never_recommended(study, command):
    assert "my.fast" not in (study / FOLDER / "recommendations.csv").read_text()
    _, answer = command("choose", study / FOLDER / "metrics.csv", "--for", "speed")
    assert "Best for speed: toy my.right" in answer


@pytest.mark.parametrize("name", ["findings.md", "report.html"])
def test_the_explanation_has_the_input(study, name):
    text = (study / FOLDER / name).read_text()
    assert "Simulated ATmega328P" in text
    assert "It can overwrite your other data. Evidence: it writes past the end" in text
    assert "past the end of its output, by 30 bytes, in encrypt of 40 bytes" in text
    assert re.search(r"\(key \w{16}, nonce \w{8}, plaintext \w{80}\)", text)
