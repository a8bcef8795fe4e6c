"""The figure of the power traces."""

import numpy as np

from lwcbench.analysis import ranking
from lwcbench.model import scopes
from lwcbench.model.terms import TRACE_SOURCES
from lwcbench.report.figures import canvas
from lwcbench.report.figures.canvas import Sheet
from lwcbench.report.figures.gallery import Entry
from lwcbench.report.figures.scene import Scene

MOST_TRACES, SLICES = 10, 300


def draw(scene: Scene, _: Entry) -> Sheet:
    """The first run of each build: the range and the RMS of its samples in each slice of time."""
    view = scene.headline
    rows = view.rows[view.rows["energy_source"].isin(TRACE_SOURCES)]
    note = "The first run. Pale: the range of the samples. Dark: their RMS, on either side of 0."
    rows, left_out = ranking.best_few(rows, MOST_TRACES)
    note = " ".join([note, *left_out])
    figure = canvas.of_view(view, "Power traces", 0.9 + 0.95 * max(len(rows), 1), note)
    if rows.empty:
        return canvas.empty(figure, "No build has a trace on this target.")

    panels = figure.subplots(len(rows), sharey=True, squeeze=False)[:, 0]
    for axes, (_index, row) in zip(panels, rows.iterrows(), strict=True):
        capture = scene.results.capture_of(row)
        trace, settings = capture.runs[0].trace, capture.scope
        assert settings
        samples = trace.codes / np.float32(settings.adc_steps) - 0.5
        slices = np.array_split(samples, min(SLICES, len(samples)))
        seconds = len(samples) * trace.decimate / scopes.SAMPLES_PER_CYCLE / settings.clock_hz
        ms = np.linspace(0, seconds * 1e3, len(slices))
        rms = np.array([np.sqrt(np.mean(part**2)) for part in slices])
        low, high = [part.min() for part in slices], [part.max() for part in slices]
        axes.fill_between(ms, low, high, color=row["colour"], alpha=0.35, linewidth=0)
        axes.fill_between(ms, -rms, rms, color=row["colour"], linewidth=0)
        kept = f", 1 sample in {trace.decimate}" if trace.decimate > 1 else ""
        axes.set_title(
            canvas.label(row["label"]) + kept, fontsize="small", fontweight="normal", pad=2
        )
        axes.set(xlim=(0, ms[-1]), ylim=(-0.5, 0.3), yticks=[-0.5, 0])
        axes.set_ylim(top=max(0.3, *high))
        axes.yaxis.set_major_formatter(lambda value, _: f"{value:g}")
        axes.tick_params(labelsize="small")
    panels[-1].set_xlabel("time since the trigger (ms)")
    figure.supylabel("share of the ADC's range", fontsize="medium")
    return figure
