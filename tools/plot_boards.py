"""Draw docs/boards/boards.png and print each chip's error, from docs/boards/boards.csv."""

from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.ticker import EngFormatter

from lwcbench import catalog
from lwcbench.report.figures import canvas

FOLDER = Path(__file__).parents[1] / "docs/boards"
STYLES = {"hash": ("o", "#E69F00"), "aead": ("x", "#0072B2")}
LOWEST, HIGHEST = 0.7, 1.3


def rows() -> pd.DataFrame:
    """With the board's cycles for 128 further bytes, and ours as a share of them."""
    table = pd.read_csv(FOLDER / "boards.csv")
    further = table["board_256"] - table["board_128"]
    return table.assign(further=further, ratio=(table["ours_256"] - table["ours_128"]) / further)


def errors(table: pd.DataFrame) -> pd.DataFrame:
    """In percent, rounded up, for each target and kind."""
    groups = (100 * (table["ratio"] - 1).abs()).groupby([table["target"], table["kind"]])
    figures = {
        "rows": groups.size(),
        "median": groups.median(),
        "nine_in_ten": groups.quantile(0.9),
    }
    return pd.DataFrame(np.ceil(10 * pd.DataFrame(figures)) / 10)


def draw(table: pd.DataFrame) -> None:
    footer = [
        "Each mark is one implementation at one optimization level, as NIST timed it on a real "
        "board. The models' constants were chosen on the hashes. The band is 8 % wide on each "
        "side. A mark at the top or the bottom of a panel lies further out. The ESP8266's rows "
        "are C; the others are assembly."
    ]
    figure = canvas.new("Our cycles against NIST's boards", 4.6, footer)
    panels = figure.subplots(2, 3, sharex=True, sharey=True).flat
    for axes, (target, own) in zip(panels, table.groupby("target", sort=False), strict=True):
        axes.axhspan(0.92, 1.08, color="#EEEEEE")
        axes.axhline(1, color=canvas.GREY, linewidth=0.6)
        for kind, (marker, colour) in STYLES.items():
            shown = own[own["kind"] == kind]
            ratios = shown["ratio"].clip(LOWEST, HIGHEST)
            axes.plot(shown["further"], ratios, marker, c=colour, ms=3, label=kind, clip_on=False)
        axes.set(xscale="log", ylim=(LOWEST, HIGHEST))
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        axes.minorticks_off()
        axes.set_title(catalog.targets()[str(target)].title, fontsize=9)
    figure.axes[0].legend(fontsize=8)
    figure.axes[4].set_xlabel("the board's cycles for 128 further bytes, log scale")
    figure.supylabel("ours / the board's", fontsize=9)
    figure.savefig(FOLDER / "boards.png")


if __name__ == "__main__":
    print(errors(rows()))
    draw(rows())
