"""The bar charts."""

from dataclasses import replace

import numpy as np
from matplotlib.figure import Figure

from lwcbench.analysis import ciphers, ranking, speed
from lwcbench.analysis.results import View
from lwcbench.model import text
from lwcbench.model.metric import METRICS
from lwcbench.report.figures import canvas
from lwcbench.report.figures.gallery import Entry
from lwcbench.report.figures.scene import Scene

MOST_BARS = 120
SORTED_ABOVE = 16  # fewer bars keep the study's order, the same in every figure


def _bars(view: View, column: str, subject: str, unit: str, errors: str | None = None) -> Figure:
    """The bars are horizontal, so that any number of names stays readable."""
    rows, footer = view.rows.dropna(subset=column), view.footer
    if len(rows) > MOST_BARS:
        by = ranking.criterion_label(rows)
        footer.append(f"These are the best {MOST_BARS} of {len(rows)} by {by}.")
        rows = ranking.with_places(rows).head(MOST_BARS)
    if len(rows) > SORTED_ABOVE:
        rows = ranking.best_first(rows, column)
    title = f"{subject} ({METRICS[column].direction})"
    values = rows[column].to_numpy(float)
    spread = rows[errors].fillna(0).to_numpy(float) if errors else np.zeros(len(rows))
    figure = canvas.new(title, 1 + len(rows) * (0.32 if len(rows) <= 12 else 0.17), footer)
    if rows.empty:
        return canvas.empty(figure, "No build has this figure.")

    axes = figure.subplots()
    places = range(len(rows))
    drawn = axes.barh(
        places,
        values,
        height=0.7,
        color=list(rows["colour"]),
        xerr=spread if spread.any() else None,
        error_kw={"capsize": 3, "linewidth": 0.8},
    )
    labels = [
        text.number(value) + (f" ± {text.number(error, 2)}" if error else "")
        for value, error in zip(values, spread, strict=True)
    ]
    axes.bar_label(drawn, labels, padding=4, fontsize="small")
    axes.set_yticks(places, map(canvas.label, rows["label"]))
    axes.set_ylim(len(rows) - 0.4, -0.6)
    canvas.bar_axis(axes, values, unit, 0.3 if spread.any() else 0.18, spread=spread)
    return figure


def headline(scene: Scene, entry: Entry) -> Figure:
    column = speed.column(scene.headline.rows, entry.metric)
    return _bars(scene.headline, column, entry.subject, METRICS[column].full_unit)


def energy(scene: Scene, _: Entry) -> Figure:
    view = scene.headline
    unit = METRICS[view.energy_column].unit
    spread = view.rows.get("energy_sd_nj") if view.energy_column == "energy_nj" else None
    if spread is not None and spread.any():
        unit += ", mean ± standard deviation of the runs"
        return _bars(view, view.energy_column, "Energy", unit, errors="energy_sd_nj")
    return _bars(view, view.energy_column, "Energy", unit)


def criterion(scene: Scene, _: Entry) -> Figure:
    column = ranking.criterion(scene.headline.rows)
    return _bars(scene.headline, column, METRICS[column].label, METRICS[column].unit)


def across_ciphers(scene: Scene, entry: Entry) -> Figure:
    view, column = scene.ciphers, speed.column(scene.ciphers.rows, entry.metric)
    if column not in view.rows:
        view = replace(view, rows=view.rows.assign(**{column: np.nan}))
    unit = entry.axis or METRICS[column].unit
    baseline = ciphers.baseline_title(scene.results)
    return _bars(view, column, entry.subject, unit.format(baseline=baseline))
