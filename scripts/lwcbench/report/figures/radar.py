"""The radar chart, which shows every metric on one scale."""

import numpy as np
import pandas as pd

from lwcbench.analysis import energy_labels, ranking
from lwcbench.analysis.results import View
from lwcbench.model import METRICS
from lwcbench.report.figures import canvas
from lwcbench.report.figures.canvas import LINE_STYLES, MARKERS, Sheet
from lwcbench.report.figures.gallery import Entry
from lwcbench.report.figures.scene import Scene

RADAR_BUILDS = 6


def radar_scores(view: View) -> pd.DataFrame:
    """Each metric as a share of the best build's, so that 1 is the best on every axis."""
    rows, criterion = view.rows, ranking.criterion(view.rows)
    columns = {"Speed": view.speed_column, "RAM": "ram_bytes", "ROM": "rom_bytes"}
    columns |= {
        energy_labels.name(rows).replace(" ", "\n", 1): view.energy_column,
        METRICS[criterion].label.replace(" ", "\n", 1): criterion,
    }
    scores = {}
    for axis, column in columns.items():
        values = rows[column]
        higher = METRICS[column].higher_is_better
        scores[axis] = values / values.max() if higher else values.min() / values
    return pd.DataFrame(scores, dtype=float).dropna(axis="columns", how="all")


def draw(scene: Scene, _: Entry) -> Sheet:
    view = scene.headline
    scores = radar_scores(view)
    shown, left_out = ranking.best_few(ranking.with_places(view.rows), RADAR_BUILDS)
    name = ranking.criterion_label(view.rows)
    notes = [f"Each cost is scored as best / own, and {name} as own / best.", *left_out]
    remarks = [*energy_labels.notes(view.rows), " ".join(notes)]
    figure = canvas.of_view(view, "All metrics (further out is better)", 4.2, *remarks)
    axes = figure.add_subplot(projection="polar", theta_offset=np.pi / 2, theta_direction=-1)

    angles = np.linspace(0, 2 * np.pi, scores.shape[1] + 1)
    lines = []
    for n, (index, colour) in enumerate(shown["colour"].items()):
        closed = np.resize(scores.loc[[index]].to_numpy(), len(angles))
        style = LINE_STYLES[n % len(LINE_STYLES)]
        lines += axes.plot(angles, closed, style, color=colour, marker=MARKERS[n], markersize=4)
        axes.fill(angles, closed, color=colour, alpha=0.06)
    axes.set_xticks(angles[:-1], scores.columns)
    axes.tick_params(axis="x", pad=9)
    axes.set_ylim(0, 1.05)
    axes.set_yticks(
        [0.25, 0.5, 0.75, 1], ["0.25", "0.5", "0.75", "1"], fontsize="small", c=canvas.GREY
    )
    axes.set(rlabel_position=180 if scores.shape[1] % 2 else 135)  # between two spokes
    axes.spines["polar"].set_visible(False)
    canvas.legend(figure, lines, list(shown["label"]))
    return figure
