"""Cycles against length, and speed against memory."""

import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lwcbench.analysis import ranking, speed, sweeps
from lwcbench.model.metric import METRICS
from lwcbench.report.figures import canvas
from lwcbench.report.figures.canvas import LINE_STYLES, MARKERS
from lwcbench.report.figures.gallery import Entry
from lwcbench.report.figures.scene import Scene

MOST_NAMED = 16
UNNAMED = "#C8C8C8"


def _log_axes(axes: Axes, x: str, y: str) -> None:
    axes.set(xscale="log", yscale="log", xlabel=f"{x}, log scale", ylabel=f"{y}, log scale")
    canvas.log_axis(axes.xaxis)
    canvas.log_axis(axes.yaxis)
    axes.grid()


def length(scene: Scene, _: Entry) -> Figure:
    swept = sweeps.length_views(scene.results)
    view = swept[0] if swept else scene.headline
    rows = view.rows[view.rows["message_bytes"] > 0].sort_values("message_bytes", kind="stable")
    per_byte = speed.column(rows, "cpb")
    slowest_last = list(rows.groupby("label")[per_byte].last().sort_values().index)
    named = slowest_last[:MOST_NAMED][::-1]  # the legend runs as the lines do
    footer = view.footer
    if len(slowest_last) > MOST_NAMED:
        footer.append(f"The {MOST_NAMED} fastest at their longest length are named.")
    subject = "Cycles" if per_byte == "cpb" else "Time"
    figure = canvas.new(f"{subject} per byte against length (lower is better)", 4, footer)
    if rows.empty:
        return canvas.empty(figure, "No build has figures at several lengths.")

    axes, handles = figure.subplots(), {}
    for name, build in rows.groupby("label"):
        line = build["message_bytes"], build[per_byte]
        if name in named:
            n, colour = named.index(name), build["colour"].iloc[0]
            style, marker = LINE_STYLES[n % len(LINE_STYLES)], MARKERS[n % len(MARKERS)]
            (handles[name],) = axes.plot(*line, style, color=colour, marker=marker, markersize=4)
        else:
            axes.plot(*line, color=UNNAMED, linewidth=0.7, zorder=1)
    _log_axes(axes, "message bytes", METRICS[per_byte].unit)
    if len(lengths := rows["message_bytes"].unique()) <= 8:
        axes.set_xticks(lengths)
    canvas.legend(figure, [handles[name] for name in named], named)
    return figure


def pareto(scene: Scene, _: Entry) -> Figure:
    view = scene.headline
    cost = speed.column(view.rows, "cpb" if ranking.has_mixed_blocks(view.rows) else "cycles")
    rows = view.rows.assign(memory=sweeps.memory(view.rows))
    rows = rows[rows[cost] > 0].sort_values("memory", kind="stable")
    on_front = sweeps.pareto_front(rows[cost], rows["memory"])
    front = rows[on_front]
    named = front.head(MOST_NAMED)
    if len(rows) <= MOST_NAMED:
        named = pd.concat([front, rows[~on_front]])
    note = "The line is the Pareto front: no build is both faster and smaller than one on it."
    figure = canvas.new("Speed against memory (lower left is better)", 4, [*view.footer, note])
    if rows.empty:
        return canvas.empty(figure, "No build has figures.")

    axes, others = figure.subplots(), rows.drop(named.index)
    axes.step(front["memory"], front[cost], where="post", color=canvas.GREY, linewidth=0.9)
    axes.scatter(others["memory"], others[cost], 16, list(others["colour"]), alpha=0.7, lw=0)
    handles: list[Artist] = []
    for n, row in enumerate(named.to_dict("records")):
        marker = MARKERS[n % len(MARKERS)]
        handles += axes.plot(
            row["memory"], row[cost], marker, color=row["colour"], mec="black", mew=0.4
        )
    _log_axes(axes, "ROM + 2 x RAM in bytes", METRICS[cost].unit)
    canvas.legend(figure, handles, list(named["label"]))
    return figure
