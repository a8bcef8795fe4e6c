"""The recommendations, the rankings and the words with which a report opens."""

import re

import pytest

from lwcbench.report import answer
from lwcbench.report.tables import overview, recommendations
from tests.support import made_up

RESULTS = "results/paper/simulator"


@pytest.fixture
def mixed():
    results = made_up.results(
        ("block", "wide", "encrypt", 16, 1600),
        ("block", "narrow", "encrypt", 8, 1000),
        ("block", "narrow", "setup", 0, 10),
        ("aead", "light", "encrypt", 16, 1000),
        ("aead", "light", "decrypt", 16, 1000),
        ("aead", "even", "encrypt", 16, 2000),
        ("hash", "only", "hash", 16, 500),
    )
    results.metrics["ram_bytes"] = [302, 40, 57, 90, 174, 160, 10]
    return results


def test_every_chip_and_kind_is_ranked_and_recommended_whole(mixed):
    blocks, ciphers, hashes = recommendations.tables(mixed)
    advice = blocks.cells.set_index("Application")
    assert advice.loc["Little RAM", "Recommended"] == "narrow"
    assert advice.loc["Little RAM", "Why"].startswith("57 bytes")
    assert advice.loc["High speed", "Recommended"] == "wide"  # 100 cycles a byte, against 125
    assert ciphers.cells.set_index("Application").loc["Little RAM", "Recommended"] == "even"
    assert hashes.title == "Recommendations: hashes on the Chip"

    rankings = overview.rankings(mixed)
    assert [len(table.cells) for table in rankings] == [2, 2, 1]
    assert [t.cells.columns[-1] for t in rankings[:2]] == ["E-RANK per byte", "E-RANK per call"]
    labels = [re.search(r"\\label\{(.*)\}", table.latex())[1] for table in rankings]
    assert labels == ["tab:erank-chip-block", "tab:erank-chip-aead", "tab:erank-chip-hash"]


def test_a_cipher_without_a_tag_is_marked_only_beside_one_with_a_tag(mixed):
    assert "authenticate nothing" in " ".join(mixed.view(mixed.metrics).notes)
    assert "authenticate nothing" not in " ".join(mixed.headline().notes)


def test_the_opening_words_follow_the_figures(mixed):
    assert "take light for speed and balance" in answer.advice(mixed)[1]
    assert "even for RAM" in answer.advice(mixed)[1]
    assert answer.failures(mixed) == ""
    mixed.metrics.loc[4, "status"] = "crashed"
    assert answer.failures(mixed) == "1 of 5 builds failed."
    assert "only even has figures" in answer.advice(mixed)[1]


def test_the_claims_open_with_the_verdict_and_its_causes(paper):
    """docs/guide/artifact.md lists the verdicts that these counts are of."""
    text = (paper / RESULTS / "claims.md").read_text()
    opening = " ".join(text.partition("![")[0].split())
    assert "Khan" in opening
    assert "Of its 18 claims, 3 hold here, 13 do not" in opening
    assert re.search(r"main reason is that its 16-bit timer overflowed.* 8 rest.* 4 more", opening)
    assert max(len(line) for line in text.splitlines() if not line.startswith("|")) <= 100


def test_other_builds_get_no_claims_and_a_paper_gets_bare_figures(checkout):
    keys = ["algorithms=esch256", "message_bytes=8", "runs=1", "figure_style=paper"]
    output = checkout.run("all", "--config", *keys)
    folder = checkout / RESULTS
    page = (folder / "report.html").read_text()
    assert 'id="claims"' not in page
    assert "Claims:" not in output
    assert checkout.table("claims.csv").empty
    assert not (folder / "figures/wrap.png").exists()

    pdf = (folder / "figures/cpb.pdf").read_bytes()
    assert float(re.search(rb"/MediaBox \[ 0 0 ([\d.]+)", pdf)[1]) == pytest.approx(3.4 * 72)
    assert b"/CIDFontType2" in pdf
    assert b"/Type3" not in pdf
    captions = checkout.table("figures/captions.csv")
    assert set(captions.figure) == {file.stem for file in folder.glob("figures/*.pdf")}
    assert captions.caption.str.contains("Simulated").all()
    assert page.count("<figcaption>") == len(re.findall(r"<figcaption>[^<]*Simulated", page))
