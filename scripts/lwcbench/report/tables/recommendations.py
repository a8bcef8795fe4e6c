"""The table that recommends a build for each kind of application."""

import pandas as pd

from lwcbench.analysis import marks, ranking
from lwcbench.analysis.results import View
from lwcbench.model import text
from lwcbench.model.metric import METRICS, RestsOn
from lwcbench.model.terms import EnergySource
from lwcbench.report.tables.table import Table

MODEL_ERROR = 0.1  # of a simulated trace's RMS against the real one
APPLICATIONS = {
    "Low power": "energy_nj",
    "Little flash": "rom_bytes",
    "Little RAM": "ram_bytes",
    "High speed": "cycles",
}


def _recommend(rows: pd.DataFrame, column: str) -> tuple[str, str]:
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
    if not others.empty:
        reason += f"; next is {others['label'].iloc[0]} with {text.number(others[column].iloc[0])}"
    return ", ".join(winners["label"]), reason


def table(view: View) -> Table:
    applications = APPLICATIONS | {"Best balance": ranking.criterion(view.rows)}
    rows = [[name, *_recommend(view.rows, column)] for name, column in applications.items()]
    rows.append(["Side channels", "none", "this benchmark does not measure leakage"])
    cells = pd.DataFrame(rows, columns=["Application", "Recommended", "Why"])
    return Table("Recommendations", cells, view.footer)
