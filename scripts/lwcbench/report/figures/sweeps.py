"""Cycles against length, and speed against memory."""

import pandas as pd
from matplotlib.axes import Axes

from lwcbench.analysis import ranking, speed, sweeps
from lwcbench.formulas import memory_cost_bytes
from lwcbench.model import METRICS
from lwcbench.model.text import listed
from lwcbench.report.figures import canvas, names
from lwcbench.report.figures.canvas import LINE_STYLES, MARKERS, Sheet
from lwcbench.report.figures.gallery import Entry
from lwcbench.report.figures.scene import Scene

MOST_NAMED = 16
UNNAMED = "#C8C8C8"


def _log_axes(axes: Axes, x: str, y: str) -> None:
    axes.set(xscale="log", yscale="log", xlabel=f"{x}, log scale", ylabel=f"{y}, log scale")
    canvas.log_axis(axes.xaxis)
    canvas.log_axis(axes.yaxis)
    axes.grid()


def _limits(values: "pd.Series[float]", room: float) -> tuple[float, float]:
    """Of a log scale. It is never so short that a few bytes look like a great difference."""
    margin = max((values.max() / values.min()) ** room, 1.1)
    return values.min() / margin, values.max() * margin


def length(scene: Scene, _: Entry) -> Sheet:
    swept = sweeps.length_views(scene.results)
    view = swept[0] if swept else scene.headline
    rows = view.rows[view.rows["message_bytes"] > 0].sort_values("message_bytes", kind="stable")
    per_byte = speed.column(rows, "cpb")
    slowest_last = list(rows.groupby("label")[per_byte].last().sort_values().index)
    named = slowest_last[:MOST_NAMED][::-1]  # the legend runs as the lines do
    remarks = []
    if len(slowest_last) > MOST_NAMED:
        remarks.append(f"The {MOST_NAMED} fastest at their longest length are named.")
    title = f"{'Cycles' if per_byte == 'cpb' else 'Time'} per byte against length (lower is better)"
    figure = canvas.of_view(view, title, 4, *remarks)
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


def pareto(scene: Scene, _: Entry) -> Sheet:
    view = scene.headline
    cost = speed.column(view.rows, "cpb" if ranking.has_mixed_blocks(view.rows) else "cycles")
    memory = memory_cost_bytes(view.rows["rom_bytes"], view.rows["ram_bytes"])
    rows = view.rows.assign(memory=memory)
    rows = rows[rows[cost] > 0].sort_values("memory", kind="stable")
    rows["on_front"] = sweeps.pareto_front(rows[cost], rows["memory"])
    note = "The line is the Pareto front: no build is both faster and smaller than one on it."
    height = min(4 + 0.04 * len(rows), 6.5)
    figure = canvas.of_view(view, "Speed against memory (lower left is better)", height, note)
    if rows.empty:
        return canvas.empty(figure, "No build has figures.")

    axes, front = figure.subplots(), rows[rows["on_front"]]
    edges = ["black" if on_front else "none" for on_front in rows["on_front"]]
    axes.scatter(rows["memory"], rows[cost], 26, list(rows["colour"]), edgecolors=edges, zorder=3)
    axes.set(xlim=_limits(rows["memory"], 0.2), ylim=_limits(rows[cost], 0.1))
    _log_axes(axes, "ROM + 2 x RAM in bytes", METRICS[cost].unit)

    # From the top edge to the right one, so that a front of one build is a line too.
    sizes, costs = [*front["memory"], axes.get_xlim()[1]], [axes.get_ylim()[1], *front[cost]]
    corners = [(sizes[n // 2], costs[(n + 1) // 2]) for n in range(2 * len(front) + 1)]
    axes.plot(*zip(*corners, strict=True), color=canvas.GREY, linewidth=0.9)

    canvas.lay_out(figure)
    rows = rows.sort_values(["on_front", cost], ascending=[False, True])
    points = list(zip(rows["memory"], rows[cost], strict=True))
    if unnamed := names.write(axes, points, list(rows["label"]), corners):
        figure.notes = [*figure.notes, f"There is no room to name {listed(unnamed, MOST_NAMED)}."]
    return figure
