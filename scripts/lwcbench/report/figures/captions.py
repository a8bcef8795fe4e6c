"""The captions of figures that have no words of their own."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from lwcbench.model import csvfile
from lwcbench.report.tables import escape


def write(captions: Mapping[str, str], folder: Path) -> None:
    """As a table, and as LaTeX figures that a paper can take as they are."""
    table = pd.DataFrame(captions.items(), columns=["figure", "caption"])
    csvfile.write(table, folder / "captions.csv")

    lines = [r"% Needs \usepackage{graphicx}"]
    for name, caption in captions.items():
        lines += [
            r"\begin{figure}",
            rf"  \centering\includegraphics{{{name}.pdf}}",
            rf"  \caption{{{escape.latex(caption)}}}",
            rf"  \label{{fig:{name}}}",
            r"\end{figure}",
        ]
    (folder / "captions.tex").write_text("\n".join(lines) + "\n", encoding="utf-8")
