"""What all figures share: the style, the footer that names the bench, and the files."""

import textwrap
from pathlib import Path

import matplotlib as mpl
import numpy as np
import numpy.typing as npt
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lwcbench.model import text

WIDTH_INCHES = 6.5
FOOTER_COLUMNS, FOOTER_LINE_INCHES = 108, 0.14
LOG_ABOVE_RATIO = 25
GREY = "#555555"
LINE_STYLES = ["-", "--", "-.", ":"]
MARKERS = "osD^vP*X"

mpl.rcParams.update(
    {
        "font.size": 9,
        "axes.titlesize": 11,
        "axes.titleweight": "bold",
        "axes.titlelocation": "left",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "grid.color": "#E3E3E3",
        "legend.frameon": False,
        "savefig.dpi": 170,
        "text.parse_math": False,  # a $ in a name is a $
    }
)


def new(title: str, height_inches: float, footer: list[str]) -> Figure:
    lines = [line for note in footer for line in textwrap.wrap(note, FOOTER_COLUMNS)]
    footer_inches = FOOTER_LINE_INCHES * len(lines) + 0.08
    height = height_inches + footer_inches
    figure = Figure(figsize=(WIDTH_INCHES, height))
    below = footer_inches / height
    figure.set_layout_engine("constrained", rect=(0, below, 1, 1 - below))
    figure.suptitle(title, x=0.01, ha="left", fontsize=11, fontweight="bold")
    figure.text(0.01, 0.05 / height, "\n".join(lines), fontsize=7, color=GREY, va="bottom")
    return figure


def empty(figure: Figure, why: str) -> Figure:
    axes = figure.subplots()
    axes.text(0.5, 0.5, why, ha="center")
    axes.set_axis_off()
    return figure


def label(name: str) -> str:
    """The name, shortened if it would leave no room for the plot."""
    line = text.one_line(name)
    return line if len(line) <= 44 else f"{line[:28]}…{line[-15:]}"


def bar_axis(
    axes: Axes,
    values: npt.NDArray[np.float64],
    unit: str,
    room: float,
    spread: npt.NDArray[np.float64] | float = 0,
    ticks: int = 6,
) -> None:
    """The scale under horizontal bars. `room` is the share of it to add for their labels."""
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")
    if values.min() > 0 and values.max() / values.min() > LOG_ABOVE_RATIO:
        left = 10 ** np.floor(np.log10(values.min() / 1.5))
        axes.set_xscale("log")
        axes.set_xlim(left, values.max() * (values.max() / left) ** room)
        log_axis(axes.xaxis, ticks + 1)
        unit += ", log scale"
    else:
        axes.set_xlim(0, np.max(values + spread) * (1 + room) or 1)
        axes.locator_params(axis="x", nbins=ticks)
        axes.xaxis.set_major_formatter(lambda value, _: tick(value))
    axes.set_xlabel(unit)


def log_axis(axis: mpl.axis.Axis, ticks: int = 7) -> None:
    """Plain numbers at the powers of ten, and between them if the axis is short."""
    low, high = sorted(axis.get_view_interval())
    if high / low > 150:
        steps = [1]
    elif high / low > 4:
        steps = [1, 2, 5]
    else:
        steps = list(range(1, 10))
    axis.set_major_locator(mpl.ticker.LogLocator(subs=tuple(steps), numticks=ticks))
    axis.set_major_formatter(lambda value, _: tick(value))
    axis.set_minor_formatter(mpl.ticker.NullFormatter())


def tick(value: float) -> str:
    return f"{value:,.10f}".rstrip("0").rstrip(".") if 1e-5 <= value < 1e8 else f"{value:g}"


def save(figure: Figure, stem: Path) -> None:
    # Laid out once: with an engine in place, each savefig would draw the figure twice.
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)
    figure.savefig(stem.with_suffix(".png"))
    figure.savefig(stem.with_suffix(".pdf"), metadata={"CreationDate": None})
