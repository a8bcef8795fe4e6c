"""One table, and its forms: terminal, Markdown, LaTeX and CSV."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import pandas as pd
from tabulate import tabulate

from lwcbench.model import METRICS, csvfile, text
from lwcbench.report.tables import escape, latex


@dataclass
class Table:
    title: str
    cells: pd.DataFrame  # its column names are the headings
    footer: list[str] = field(default_factory=list)
    digits: int = 3
    label: str = ""  # for LaTeX's \ref, after `tab:`

    @cached_property
    def numeric(self) -> list[bool]:
        return [pd.api.types.is_numeric_dtype(kind) for kind in self.cells.dtypes]

    @cached_property
    def best_is_highest(self) -> list[bool]:
        rising = {metric.label for metric in METRICS.values() if metric.higher_is_better}
        return [heading in rising for heading in self.cells.columns]

    def strings(self, escaped: Callable[[str], str] = text.one_line) -> list[list[str]]:
        return [
            [
                text.number(cell, self.digits) if numeric else escaped(str(cell))
                for cell, numeric in zip(row, self.numeric, strict=True)
            ]
            for row in self.cells.itertuples(index=False)
        ]

    def _tabulate(self, style: str, escaped: Callable[[str], str]) -> str:
        sides = ["right" if numeric else "left" for numeric in self.numeric]
        headings = list(map(escaped, self.cells.columns))
        rows = self.strings(escaped) or [[""] * len(sides)]
        return tabulate(rows, headings, style, disable_numparse=True, colalign=sides)

    def text(self) -> str:
        grid = self._tabulate("simple", text.one_line)
        return "\n".join([self.title, "", grid, "", *self.footer]).rstrip() + "\n"

    def markdown(self) -> str:
        parts = [f"**{escape.markdown(self.title)}**", self._tabulate("pipe", escape.markdown)]
        return "\n\n".join([*parts, escape.markdown(" ".join(self.footer))]).rstrip() + "\n"

    def latex(self) -> str:
        caption = " ".join([f"{self.title}.", *self.footer])
        label = self.label or "-".join(re.findall(r"[a-z0-9]+", self.title.lower()))
        return latex.table(caption, label, list(self.cells.columns), self.strings(), self.numeric)


def save(tables: Sequence[Table], stem: Path, *suffixes: str) -> None:
    """One file of each form, for all of the tables."""
    for suffix in suffixes:
        path = stem.with_suffix(suffix)
        if suffix == ".csv":
            parts = [table.cells.assign(Origin=" ".join(table.footer[:1])) for table in tables]
            csvfile.write(pd.concat(parts), path)
        else:
            form = {".md": Table.markdown, ".tex": Table.latex}[suffix]
            path.write_text("\n".join(map(form, tables)), encoding="utf-8")


def pick(rows: pd.DataFrame, headings: dict[str, str]) -> pd.DataFrame:
    """These columns under these headings. A column that the rows do not have is left out."""
    return rows[[name for name in headings if name in rows]].rename(columns=headings)
