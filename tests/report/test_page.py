"""report.html."""

import re

import pytest

RESULTS = "results/paper/simulator"


def test_the_report_needs_no_other_file(paper):
    page = (paper / RESULTS / "report.html").read_text()
    assert {link[0] for link in re.findall(r'(?:src|href)="([^"]*)"', page)} == {"#", "d"}
    assert page.count("<figcaption>") == 8
    for claim in paper.table("claims.csv").claim:
        assert claim in page


def test_the_worked_example_can_be_followed_with_a_calculator(paper):
    page = (paper / RESULTS / "report.html").read_text()
    steps = re.findall(r'"From">([^<]*)</td>\s*<td data-heading="Result">([^<]*)', page)
    scales, checked = {"mW": 1e3, "nJ": 1e6}, 0
    for formula, result in steps:
        bare = re.sub(r" \(\S+\.o\)+| (dB|V|ohm|mW|Hz|static|stack)\b|,", "", formula)
        bare = bare.replace("\N{MULTIPLICATION SIGN}", "*").replace("^", "**")
        if re.fullmatch(r"[\d.()/*+ ]+", bare):
            value, *unit = result.replace(",", "").split()
            assert eval(bare) * scales.get("".join(unit), 1) == pytest.approx(
                float(value), rel=2e-5
            )
            checked += 1
    assert checked == 8
