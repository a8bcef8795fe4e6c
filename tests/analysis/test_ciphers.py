"""Comparisons of ciphers, on made-up metrics."""

import pytest

from lwcbench.analysis import ciphers
from tests.support.made_up import results
from tests.support.studies import study

CIPHERS = results(
    ("block", "aes-128", "encrypt", 16, 1600),
    ("block", "aes-128", "setup", 0, 500),
    ("block", "small", "encrypt", 8, 400),
    ("block", "small", "setup", 0, 1000),
    ("stream", "flow", "encrypt", 64, 12_800),
)
CONFIG = study(message_bytes=64).config


def test_the_studies_figures():
    blocks, streams = ciphers.groups(CIPHERS.ok, CONFIG)
    small = blocks.set_index("algorithm").loc["small"]
    assert (small.operations_per_second, small.throughput_kbps) == (2500, 2500 * 8 * 8 / 1000)
    assert (small.cycles_per_block, small.setup_cycles) == (400, 1000)
    assert small.energy_uj_per_byte == pytest.approx(0.05)
    assert small.erank_throughput == pytest.approx(20_000 / (1000 * 0.05))
    assert (small.percent_of_baseline, small.setup_percent_of_baseline) == (50, 200)
    assert list(blocks.score) == [1 + 2 + 2, 1 + 1 + 1]
    assert streams.percent_of_baseline.isna().all()


def test_kinds_are_compared_only_on_request():
    (together,) = ciphers.groups(CIPHERS.ok, CONFIG.model_copy(update={"compare_kinds": True}))
    assert list(together.percent_of_baseline) == [100, 50, 200]
