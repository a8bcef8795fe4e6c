"""Places, within each group of comparable rows."""

from collections.abc import Sequence

import pandas as pd

from lwcbench.model.keys import GROUP_COLUMNS, KEY_COLUMNS
from lwcbench.model.metric import METRICS
from lwcbench.model.terms import Status

ERANK_COLUMNS = [
    *KEY_COLUMNS,
    "place", "cpb", "rom_bytes", "ram_bytes", "energy_nj", "energy_source", "rank_metric",
    "erank", "erank_paper", "compiler",
]  # fmt: skip


def criterion(rows: pd.DataFrame) -> str:
    """The column that decides the places. It is E-RANK, or RANK if no row has an energy."""
    if len(rows) and "rank_metric" in rows and rows["erank"].isna().all():
        return "rank_metric"
    return "erank"


def criterion_label(rows: pd.DataFrame) -> str:
    return METRICS[criterion(rows)].label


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
    columns = [*ERANK_COLUMNS, *also]
    return pd.concat(ranked)[columns] if ranked else pd.DataFrame(columns=columns)
