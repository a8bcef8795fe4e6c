"""Places, within each group of comparable rows."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

from lwcbench import formulas, kinds
from lwcbench.analysis import speed
from lwcbench.errors import Status
from lwcbench.model import GROUP_COLUMNS, KEY_COLUMNS, METRICS
from lwcbench.model.keys import CHUNK, HOST_COLUMNS, Build

ERANK_COLUMNS = [
    *KEY_COLUMNS,
    "place", "cpb", "rom_bytes", "ram_bytes", "energy_nj", "energy_source", "rank_metric",
    "erank", "erank_paper", "compiler", "findings",
]  # fmt: skip


class Goal(NamedTuple):
    per_call: str  # the metric that decides among rows of one length
    per_byte: str  # and among block ciphers of different block sizes


# Advice goes by the energy that the supply gives, and never by the ripple of a trace.
GOALS = {
    "speed": Goal("cycles", "cpb"),
    "energy": Goal("supply_energy_uj", "supply_uj_per_byte"),
    "memory": Goal("memory", "memory"),
    "erank": Goal("supply_erank", "supply_erank_per_byte"),
}


def has_mixed_blocks(rows: pd.DataFrame) -> bool:
    """Whether these are block ciphers of several block sizes, which compare only by the byte."""
    if "kind" not in rows or rows["message_bytes"].nunique() < 2:
        return False
    return bool(rows["kind"].isin(kinds.BY_BLOCK).all())


def criterion(rows: pd.DataFrame) -> str:
    """The column that decides the places. It is an E-RANK, or RANK if no row has an energy."""
    if "rank_metric" not in rows:  # a table from elsewhere, of throughputs
        return "erank_throughput"
    if len(rows) and rows["erank"].isna().all():
        return "rank_metric"
    return "erank_throughput" if has_mixed_blocks(rows) else "erank"


def criterion_label(rows: pd.DataFrame) -> str:
    return METRICS[criterion(rows)].label


def first_case(rows: pd.DataFrame) -> pd.DataFrame:
    """Of the rows of one kind, those with the first operation and the first lengths.

    A hash in pieces stands beside those in one call, with the first size of its pieces.
    """
    for column in ["operation", *kinds.named(rows["kind"].iloc[0]).headline.chosen]:
        rows = rows[rows[column] == rows[column].iloc[0]]
    return rows[rows[CHUNK] == rows.groupby(list(Build._fields))[CHUNK].transform("first")]


def for_advice(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows with the metrics of the GOALS."""
    energy_nj = rows["supply_energy_nj"].astype(float)
    message_bytes = rows["message_bytes"].where(rows["message_bytes"] > 0)
    per_byte = energy_nj / 1000 / message_bytes
    sizes = rows["rom_bytes"].astype(float), rows["ram_bytes"].astype(float)
    cost = speed.cost(rows)
    bytes_per_second = rows["operations_per_second"].astype(float) * message_bytes
    return rows.assign(
        memory=formulas.memory_cost_bytes(*sizes),
        rank_metric=formulas.rank(cost, *sizes),
        supply_energy_uj=energy_nj / 1000,
        supply_uj_per_byte=per_byte,
        supply_erank=formulas.erank(cost, *sizes, energy_nj),
        supply_erank_per_byte=formulas.throughput_erank(bytes_per_second, *sizes, per_byte),
    )


def deciding_column(rows: pd.DataFrame, goal: str) -> str:
    """The metric by which these rows are compared for one of the GOALS."""
    if goal == "erank" and rows["supply_energy_nj"].isna().all():
        return "rank_metric"
    one_length = rows["message_bytes"].nunique() == 1
    return speed.column(rows, GOALS[goal].per_call if one_length else GOALS[goal].per_byte)


def best_first(rows: pd.DataFrame, column: str) -> pd.DataFrame:
    """Rows that are equally good keep their order."""
    return rows.sort_values(column, ascending=not METRICS[column].higher_is_better, kind="stable")


def with_places(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows with a `place` column, the best first. Equal scores share a place."""
    score = rows[criterion(rows)].astype(float)
    placed = rows.assign(place=score.rank(method="min", ascending=False))
    return placed.sort_values("place", kind="stable")


def every_group(metrics: pd.DataFrame, also: Sequence[str] = ()) -> pd.DataFrame:
    groups = metrics[metrics["status"] == Status.OK].groupby(GROUP_COLUMNS, sort=False)
    ranked = [with_places(rows) for _, rows in groups]
    columns = [*ERANK_COLUMNS, *(name for name in HOST_COLUMNS if name in metrics), *also]
    return pd.concat(ranked)[columns] if ranked else pd.DataFrame(columns=columns)


def best_few(rows: pd.DataFrame, most: int) -> tuple[pd.DataFrame, list[str]]:
    """The rows that a figure has room for, and a remark if those are not all."""
    remark = f"These are the best {most} of {len(rows)} by {criterion_label(rows)}."
    return (with_places(rows).head(most), [remark]) if len(rows) > most else (rows, [])
