"""The bar charts."""

import math
from dataclasses import replace

import numpy as np

from lwcbench.analysis import ciphers, energy_labels, ranking, speed
from lwcbench.analysis.results import View
from lwcbench.model import METRICS, EnergySource, text
from lwcbench.model.metric import RestsOn
from lwcbench.report.figures import canvas
from lwcbench.report.figures.canvas import Sheet
from lwcbench.report.figures.gallery import Entry
from lwcbench.report.figures.scene import Scene

MOST_BARS = 120
SORTED_ABOVE = 16  # fewer bars keep the study's order, the same in every figure
MODEL_ERROR = 0.1  # of a simulated trace's RMS against the real one
MEASURED_ENERGY = {EnergySource.TRACE_MEASURED, EnergySource.INA219}


def _with_error(value: float, error: float) -> str:
    """The error has two significant digits, and the value has none beyond those."""
    if not error:
        return text.number(value)
    places = 1 - math.floor(math.log10(error))
    return " ± ".join(f"{round(part, places):,.{max(0, places)}f}" for part in (value, error))


def _bars(view: View, column: str, subject: str, unit: str) -> Sheet:
    """The bars are horizontal, so that any number of names stays readable.

    A column `error` adds error bars.
    """
    rows, remarks = view.rows.dropna(subset=column), []
    if METRICS[column].rests_on is RestsOn.ENERGY:
        remarks += energy_labels.notes(rows, of_the_supply=column.startswith("supply"))
    rows, left_out = ranking.best_few(rows, MOST_BARS)
    if len(rows) > SORTED_ABOVE:
        rows = ranking.best_first(rows, column)
    title = f"{subject} ({METRICS[column].direction})"
    values = rows[column].to_numpy(float)
    spread = rows["error"].fillna(0).to_numpy(float) if "error" in rows else np.zeros(len(rows))
    height = 1 + len(rows) * (0.32 if len(rows) <= 12 else 0.17)
    figure = canvas.of_view(view, title, height, *remarks, *left_out)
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
    labels = list(map(_with_error, values, spread))
    axes.bar_label(drawn, labels, padding=4, fontsize="small")
    axes.set_yticks(places, map(canvas.label, rows["label"]))
    axes.set_ylim(len(rows) - 0.4, -0.6)
    canvas.bar_axis(axes, values, unit, 0.3 if spread.any() else 0.18, spread=spread)
    return figure


def headline(scene: Scene, entry: Entry) -> Sheet:
    rows, column = scene.headline.rows, entry.metric
    if column == "cpb":
        column = speed.cost_column(rows)
    return _bars(scene.headline, column, entry.subject, METRICS[column].full_unit)


def energy(scene: Scene, _: Entry) -> Sheet:
    """The runs of a simulation differ only by seeded noise, which says nothing of their error."""
    view, column = scene.headline, scene.headline.energy_column
    rows, unit = view.rows, METRICS[column].unit
    sources, error = set(rows.get("energy_source", [])), rows[column] * 0
    if EnergySource.TRACE_SIMULATED in sources:
        unit += f" ± the model's error of {100 * MODEL_ERROR:g} %"
        error = rows[column] * MODEL_ERROR
    elif sources & MEASURED_ENERGY and rows["energy_sd_nj"].any():
        unit += ", mean ± standard deviation of the runs"
        error = rows[column] * rows["energy_sd_nj"] / rows["energy_nj"]
    view = replace(view, rows=rows.assign(error=error))
    return _bars(view, column, energy_labels.name(rows), unit)


def criterion(scene: Scene, _: Entry) -> Sheet:
    column = ranking.criterion(scene.headline.rows)
    return _bars(scene.headline, column, METRICS[column].label, METRICS[column].unit)


def supply_energy(scene: Scene, entry: Entry) -> Sheet:
    view = scene.ciphers[0]
    if len(view.rows):
        view = scene.results.supply_view(view.rows)
    view = replace(view, rows=ranking.for_advice(view.rows))
    return _bars(view, entry.metric, entry.subject, METRICS[entry.metric].unit)


def across_ciphers(scene: Scene, entry: Entry) -> Sheet:
    """The first comparison that has this figure: only some ciphers have a set-up, for example."""
    column = speed.column(scene.ciphers[0].rows, entry.metric)
    having = (view for view in scene.ciphers if column in view.rows and view.rows[column].count())
    view = next(having, scene.ciphers[0])
    if column not in view.rows:
        view = replace(view, rows=view.rows.assign(**{column: np.nan}))
    unit = entry.axis or METRICS[column].unit
    baseline = ciphers.baseline_title(scene.results)
    return _bars(view, column, entry.subject, unit.format(baseline=baseline))
