"""Each target's error is the one that the recorded timings give."""

import csv
import statistics

import pytest

from lwcbench import catalog
from lwcbench.model.paths import ROOT


@pytest.mark.parametrize("name", catalog.targets())
def test_a_targets_error(name):
    with (ROOT / "docs/boards/boards.csv").open() as file:
        rows = [
            row for row in csv.DictReader(file) if (row["target"], row["kind"]) == (name, "aead")
        ]
    stated = catalog.targets()[name].cycle_error
    if not rows:
        assert stated == "unchecked"
        return

    def further(row, whose):
        return int(row[f"{whose}_256"]) - int(row[f"{whose}_128"])

    errors = [100 * abs(further(row, "ours") / further(row, "board") - 1) for row in rows]
    tenths = statistics.quantiles(errors, n=10, method="inclusive")
    assert 0 <= stated.median - tenths[4] < 0.1
    assert 0 <= stated.nine_in_ten - tenths[8] < 0.1
    figures = f"| {len(rows)} | {stated.median:.1f} % | {stated.nine_in_ten:.1f} % |"
    assert figures in (ROOT / "docs/boards.md").read_text()
