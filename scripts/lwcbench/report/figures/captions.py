"""The words that go with each figure, and that its picture leaves out."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from lwcbench.model import csvfile, text
from lwcbench.report.figures.gallery import Entry
from lwcbench.report.tables import escape


class Caption(NamedTuple):
    figure: str
    caption: str
    notes: str  # one on each line


def of(entry: Entry, title: str, notes: Sequence[str]) -> Caption:
    """A figure for a paper has no title of its own, and all of its words go into the caption."""
    if not title:
        return Caption(entry.name, entry.caption, "\n".join(map(text.one_line, notes)))
    meaning = [] if entry.caption.startswith(title) else [entry.caption]
    return Caption(entry.name, " ".join([f"{title}.", *meaning, *notes]), "")


def read(path: Path) -> list[Caption]:
    rows = csvfile.read(path).fillna("").map(csvfile.unguard)
    return [Caption(*row) for row in rows.to_numpy()]


def write(captions: Sequence[Caption], table: Path, latex: Path) -> None:
    """As a table, and as LaTeX figures that a paper can take as they are."""
    csvfile.write(pd.DataFrame(captions, columns=Caption._fields), table)

    lines = [r"% Needs \usepackage{graphicx}"]
    for name, caption, notes in captions:
        lines += [
            r"\begin{figure}",
            rf"  \centering\includegraphics{{{name}.pdf}}",
            rf"  \caption{{{escape.latex(f'{caption} {notes}')}}}",
            rf"  \label{{fig:{name}}}",
            r"\end{figure}",
        ]
    latex.write_text("\n".join(lines) + "\n", encoding="utf-8")
