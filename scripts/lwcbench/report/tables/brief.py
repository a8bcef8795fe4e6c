"""A whole study in brief: the winners on each target and of each kind, and the failures."""

import pandas as pd

from lwcbench.analysis import marks, ranking
from lwcbench.analysis.results import Results
from lwcbench.model.keys import Build
from lwcbench.model.metric import METRICS
from lwcbench.model.terms import Status
from lwcbench.report.tables.table import Table

HEADINGS = ["Target", "Kind", "Builds", "Failed", "Fastest", "Best balance", "By"]


def count_builds(rows: pd.DataFrame) -> tuple[int, int]:
    """How many builds these rows are of, and how many of those have failed in any case."""
    failed = rows[rows["status"] != Status.OK]
    key = list(Build._fields)
    return len(rows.drop_duplicates(key)), len(failed.drop_duplicates(key))


def _winner(rows: pd.DataFrame, goal: str) -> tuple[str, str]:
    """Its label, and the metric that has decided."""
    column = ranking.deciding_column(rows, goal)
    rows = rows[~marks.is_tolerated(rows)]
    ordered = ranking.best_first(rows.dropna(subset=column), column)
    if ordered.empty:
        return "none", ""
    return ordered["label"].iloc[0], METRICS[column].label


def tables(results: Results) -> list[Table]:
    """A study of one target and one kind needs no such table."""
    lines = []
    for (target, kind), rows in results.metrics.groupby(["target", "kind"], sort=False):
        compared = results.view(ranking.first_case(rows)).rows
        fastest, _ = _winner(compared, "speed")
        lines.append([target, kind, *count_builds(rows), fastest, *_winner(compared, "erank")])
    if len(lines) == 1:
        return []
    footer = [
        f"{results.origin(results.metrics)}.",
        "Each line is for the first operation and length. The report has the others.",
    ]
    return [Table("Each target and kind", pd.DataFrame(lines, columns=HEADINGS), footer)]


def tally(results: Results) -> str:
    builds, failed = count_builds(results.metrics)
    return f"Builds:  {builds}, of which {failed or 'none'} failed."
