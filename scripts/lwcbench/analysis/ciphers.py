"""Ciphers side by side, in the figures of the related studies. These go by the byte, so that
ciphers of different block sizes can be compared."""

import itertools
from collections.abc import Iterator

import pandas as pd

from lwcbench import kinds
from lwcbench.analysis import speed
from lwcbench.analysis.results import StudyResults, View
from lwcbench.model import KEY_COLUMNS, Build
from lwcbench.study.config import Config

COLUMNS = [
    *KEY_COLUMNS,
    "comparison", "throughput_kbps", "operations_per_second", "cycles_per_block",
    "setup_cycles", "energy_uj_per_byte", "erank_throughput", "percent_of_baseline",
    "setup_percent_of_baseline", "score", "energy_source", "compiler", "findings",
]  # fmt: skip


def score(rows: pd.DataFrame) -> "pd.Series[float]":
    """The sum of a build's places in ROM, speed and energy. Lower is better."""
    costs = rows[["rom_bytes", speed.column(rows, "cpb"), "energy_uj_per_byte"]].astype(float)
    return costs.rank(method="min").sum(axis="columns", skipna=False)


def _comparable(ok: pd.DataFrame, config: Config) -> Iterator[pd.DataFrame]:
    """Sets of rows with one target and operation, and one length where a kind has a choice."""
    ciphers = ok[ok["kind"].isin(kinds.that(lambda kind: kind.is_cipher))]
    ciphers = ciphers[ciphers["message_bytes"] > 0]
    targets = [target for target in ok["target"].unique() if target in set(ciphers["target"])]
    operations = [name for name in kinds.WORK if name in set(ciphers["operation"])]
    for target, operation, *values in itertools.product(
        targets, operations, *config.parameters.values()
    ):
        rows = ciphers[(ciphers["target"] == target) & (ciphers["operation"] == operation)]
        for name, value in zip(config.parameters, values, strict=True):
            rows = rows[(rows[name] == value) | ~rows["kind"].isin(kinds.choosing(name))]
        if config.compare_kinds:
            yield rows
        else:
            yield from (of_one_kind for _, of_one_kind in rows.groupby("kind", sort=False))


def groups(ok: pd.DataFrame, config: Config) -> list[pd.DataFrame]:
    """The rows of each comparison, with the headline comparison first."""
    build = list(Build._fields)
    setups = ok[ok["operation"].isin(kinds.SETUPS)].set_index(build)
    setups = setups[["cycles", "time_us"]].set_axis(["setup_cycles", "setup_us"], axis="columns")
    per_byte, setup = speed.column(ok, "cpb"), speed.column(ok, "setup_cycles")
    distinct = {tuple(rows.index): rows for rows in _comparable(ok, config) if len(rows)}

    compared = []
    for number, rows in enumerate(distinct.values(), 1):
        rows = rows.join(setups, on=build)
        baseline = rows[rows["algorithm"] == config.baseline].head(1)
        is_block = rows["kind"].isin(kinds.BY_BLOCK)
        compared.append(
            rows.assign(
                comparison=number,
                cycles_per_block=rows["cycles"].where(is_block),
                block_us=rows["time_us"].where(is_block),
                percent_of_baseline=100 * rows[per_byte] / baseline[per_byte].mean(),
                setup_percent_of_baseline=100 * rows[setup] / baseline[setup].mean(),
                score=score(rows),
            )
        )
    return compared


def views(results: StudyResults) -> list[View]:
    return [results.view(rows) for rows in groups(results.ok, results.study.config)]


def baseline_title(results: StudyResults) -> str:
    name = results.study.config.baseline
    titles = results.ok["title"][results.ok["algorithm"] == name]
    return str(titles.iloc[0]) if len(titles) else name
