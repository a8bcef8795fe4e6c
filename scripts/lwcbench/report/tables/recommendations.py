"""The table that recommends a build for each kind of application."""

from functools import partial

import pandas as pd

from lwcbench.analysis import marks, needs, ranking
from lwcbench.analysis.results import Results, View
from lwcbench.model import text
from lwcbench.model.metric import METRICS, RestsOn
from lwcbench.model.terms import EnergySource
from lwcbench.report.tables import overview
from lwcbench.report.tables.table import Table

MODEL_ERROR = 0.1  # of a simulated trace's RMS against the real one


def recommend(rows: pd.DataFrame, column: str) -> tuple[str, str]:
    """The best builds by one metric, and the reason."""
    rows = rows[~marks.is_tolerated(rows)]
    ordered = ranking.best_first(rows.dropna(subset=column), column)
    if ordered.empty:
        return "none", "no figures"
    metric, best = METRICS[column], ordered[column].iloc[0]
    simulated = (rows["energy_source"] == EnergySource.TRACE_SIMULATED).any()
    modelled = simulated and metric.rests_on is RestsOn.ENERGY
    close = (ordered[column] - best).abs() <= (MODEL_ERROR * best if modelled else 0)
    winners, others = ordered[close], ordered[~close]

    reason = f"{text.number(best)} {metric.full_unit}"
    if modelled and len(winners) > 1:
        reason += f", equal within the energy model's {100 * MODEL_ERROR:g} %"
    if column == "ram_bytes" and (ordered["ram_operation"] != ordered["operation"]).any():
        reason += " in the hungriest operation"
    if not others.empty:
        reason += f"; next is {others['label'].iloc[0]} with {text.number(others[column].iloc[0])}"
    return ", ".join(winners["label"]), reason


def candidates(results: Results, rows: pd.DataFrame) -> View:
    """A contest's builds, with the RAM that is enough for all of their operations."""
    return results.view(needs.for_all_operations(rows, results.metrics))


def applications(rows: pd.DataFrame) -> dict[str, str]:
    """The metric that decides for each."""
    return {
        "Low power": ranking.deciding_column(rows, "energy"),
        "Little flash": "rom_bytes",
        "Little RAM": "ram_bytes",
        "High speed": ranking.deciding_column(rows, "speed"),
        "Best balance": ranking.deciding_column(rows, "erank"),
    }


def _table(results: Results, rows: pd.DataFrame) -> Table:
    view = candidates(results, rows)
    lines = [[name, *recommend(view.rows, column)] for name, column in applications(rows).items()]
    lines.append(["Side channels", "none", "this benchmark does not measure leakage"])
    cells = pd.DataFrame(lines, columns=["Application", "Recommended", "Why"])
    return Table("Recommendations", cells, view.footer, label="recommendations")


def tables(results: Results) -> list[Table]:
    return overview.for_each_contest(results, partial(_table, results))
