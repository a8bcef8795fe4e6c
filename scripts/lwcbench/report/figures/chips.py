"""The figure that compares each algorithm across chips."""

import numpy as np
import pandas as pd
from matplotlib.patches import Patch

from lwcbench import kinds
from lwcbench.analysis import speed
from lwcbench.analysis.results import Results
from lwcbench.model import Build, text
from lwcbench.report.figures import canvas
from lwcbench.report.figures.canvas import Sheet
from lwcbench.report.figures.gallery import Entry
from lwcbench.report.figures.scene import Scene

MOST_BARS = 60
# Okabe and Ito's colour-blind-safe set, and the same mixed with white for further chips.
COLOURS = ["#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#F0E442", "#555555"]
PALER = ["#7FB8D8", "#F2CF7F", "#7FCEB9", "#E5BCD3", "#AAD9F4", "#EAAE7F", "#F7F1A0", "#AAAAAA"]
CODE = [name for name in Build._fields if name != "target"]


def first_cases(scene: Scene, _: Entry) -> Sheet:
    """Each build's first row has the headline operation and length of its kind."""
    rows = scene.results.metrics.drop_duplicates(list(Build._fields))
    return _across_chips(scene.results, rows, "Across chips (lower is better)")


def permutations(scene: Scene, _: Entry) -> Sheet:
    rows = scene.results.metrics
    rows = rows[rows["operation"].isin(kinds.PARTS)]
    return _across_chips(scene.results, rows, "The permutation alone (lower is better)")


def _across_chips(results: Results, rows: pd.DataFrame, title: str) -> Sheet:
    """A group of bars for each implementation, in which each chip has its place and colour."""
    view, targets = results.view(rows), list(rows["target"].unique())
    ok = view.rows[view.rows["time_us"] > 0]
    groups = [group for _, group in ok.groupby(CODE, sort=False)]
    shown = groups[: MOST_BARS // len(targets)]
    remarks = []
    if len(shown) < len(groups):
        remarks.append(f"These are the first {len(shown)} of {len(groups)}.")
    if rows["operation"].nunique() > 1:
        remarks.append("Each at its first operation and length.")
    drawn = canvas.of_view(view, title, 1.4 + 0.16 * len(shown) * (len(targets) + 1), *remarks)
    if not shown:
        return canvas.empty(drawn, "No build has figures.")

    bars = pd.concat(group.assign(group=n) for n, group in enumerate(shown))
    chip = bars["target"].map(targets.index)
    places = bars["group"] + (chip - (len(targets) - 1) / 2) / (len(targets) + 1)
    colours = np.resize([*COLOURS, *PALER], len(targets))
    labels = [max(group["label"], key=len) for group in shown]  # marked if it is on any chip
    panels = {"cycles": bars["cycles"], "µs": 1e6 / bars["operations_per_second"]}
    if canvas.is_narrow() or speed.lacks_cycles(bars):
        del panels["cycles"]
    every_axes = drawn.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for axes, (unit, values) in zip(every_axes, panels.items(), strict=True):
        patches = axes.barh(places, values, 0.9 / (len(targets) + 1), color=colours[chip])
        axes.bar_label(
            patches, [text.number(value) for value in values], padding=3, fontsize="small"
        )
        axes.set_yticks(range(len(shown)), map(canvas.label, labels))
        axes.set_ylim(len(shown) - 0.5, -0.5)
        canvas.bar_axis(axes, values.to_numpy(), unit, room=0.35, ticks=3)

    names = [canvas.label(results.chip(name)) for name in targets]
    handles = [Patch(color=colour) for colour in colours]
    if canvas.is_narrow():
        canvas.legend(drawn, handles, names)
        return drawn
    drawn.axes[0].legend(
        handles, names, ncols=4, loc="lower left", bbox_to_anchor=(0, 1), fontsize="small"
    ).set_in_layout(False)
    drawn.axes[0].set_title("\n" * ((len(targets) - 1) // 4) + " ")  # room for the legend
    return drawn
