"""The tables of algorithms by chips, which a paper can take as they are."""

import itertools

import pandas as pd

from lwcbench import kinds
from lwcbench.analysis import speed, tolerated
from lwcbench.analysis.results import Results
from lwcbench.errors import Status
from lwcbench.model import METRICS
from lwcbench.model.metric import RestsOn
from lwcbench.report.tables.table import Table

MOST_CHIPS = 5  # side by side, on an article's page
FASTEST = "Each cell is for the algorithm's fastest build on that chip."


def _fastest(results: Results, kind: str) -> pd.DataFrame:
    """A build that has failed a tolerated check counts only if there is no other."""
    rows = pd.concat(rows for (_, own), rows in results.contests().items() if own == kind)
    rows = rows[rows["status"] == Status.OK]
    ordered = rows.assign(is_marked=tolerated.is_tolerated(rows)).sort_values(
        ["is_marked", "time_us"], kind="stable"
    )
    fastest = ordered.drop_duplicates(["target", "algorithm"])
    in_order = rows[["target", "algorithm"]].drop_duplicates()
    return in_order.merge(fastest, on=["target", "algorithm"])


def _table(results: Results, rows: pd.DataFrame, column: str, part: int) -> Table:
    kind, metric = rows["kind"].iloc[0], METRICS[column]
    is_marked = rows.groupby("algorithm")["is_marked"].transform("any")
    named = rows.assign(name=rows["title"].mask(is_marked, rows["title"] + " *"))
    values = named.pivot(index=["algorithm", "name"], columns="target", values=column).astype(float)
    order = list(dict.fromkeys(zip(named["algorithm"], named["name"], strict=True)))
    values = values.loc[order, list(rows["target"].unique())].rename(columns=results.chip)
    cells = values.droplevel("algorithm").rename_axis(index="Algorithm", columns=None).reset_index()

    footer = [f"{results.origin(rows)}.", FASTEST, *tolerated.notes(rows)]
    if metric.rests_on is not RestsOn.SIZES:
        footer += results.cycle_notes(rows)
    title = f"The {kinds.named(kind).title} by chip: {metric.quantity}"
    label = "-".join(["chips", kind, column.replace("_", "-"), *([str(part)] if part > 1 else [])])
    return Table(title, cells, footer, digits=4, label=label)


def tables(results: Results) -> list[Table]:
    """For each kind: the speed, the ROM and the RAM, at the first operation and length."""
    found: list[Table] = []
    if results.ok["target"].nunique() < 2:
        return []
    for kind in results.ok["kind"].unique():
        rows = _fastest(results, kind)
        targets = list(rows["target"].unique())
        columns = [speed.cost_column(rows), "rom_bytes", "ram_bytes"]
        for column, start in itertools.product(columns, range(0, len(targets), MOST_CHIPS)):
            shown = rows[rows["target"].isin(targets[start : start + MOST_CHIPS])]
            found.append(_table(results, shown, column, 1 + start // MOST_CHIPS))
    return found
