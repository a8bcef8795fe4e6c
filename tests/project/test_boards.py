"""Each target's error is the one that the recorded timings give."""

import csv
import statistics

import pytest

from lwcbench import catalog
from lwcbench.model.paths import ROOT

CACHE_BYTES = {"esp8266": 32768}  # larger code is not scored


def ciphers(target):
    with (ROOT / "docs/reference/boards/boards.csv").open() as file:
        rows = [r for r in csv.DictReader(file) if (r["target"], r["kind"]) == (target, "aead")]
    return [row for row in rows if int(row["rom_bytes"] or 0) <= CACHE_BYTES.get(target, 1e9)]


def cycles(row, whose):
    whole = int(row[f"{whose}_128"])
    return whole if row["code"] == "C" else int(row[f"{whose}_256"]) - whole


@pytest.mark.parametrize("name", catalog.targets())
def test_a_targets_error(name):
    every, stated = ciphers(name), catalog.targets()[name].cycle_error
    if not every:
        assert stated == "unchecked"
        return

    assert stated.up_to_bytes == (max(int(row["rom_bytes"] or 0) for row in every) or None)
    for code in {row["code"] for row in every}:
        rows = [row for row in every if row["code"] == code]
        score = (code == "assembly" and stated.assembly) or stated
        errors = [100 * abs(cycles(row, "ours") / cycles(row, "board") - 1) for row in rows]
        tenths = statistics.quantiles(errors, n=10, method="inclusive")
        assert 0 <= score.median - tenths[4] < 0.1
        assert 0 <= score.nine_in_ten - tenths[8] < 0.1
        figures = f"| {code} | {len(rows)} | {score.median:.1f} % | {score.nine_in_ten:.1f} % |"
        assert figures in (ROOT / "docs/reference/limits.md").read_text()
