"""One table, and its forms: terminal, Markdown, LaTeX and CSV."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import pandas as pd
from tabulate import tabulate

from lwcbench.model import csvfile, text
from lwcbench.report.tables import escape, latex


@dataclass
class Table:
    title: str
    cells: pd.DataFrame  # its column names are the headings
    footer: list[str] = field(default_factory=list)
    digits: int = 3

    @cached_property
    def numeric(self) -> list[bool]:
        return [pd.api.types.is_numeric_dtype(kind) for kind in self.cells.dtypes]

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
        return latex.table(caption, list(self.cells.columns), self.strings(), self.numeric)

    def save(self, stem: Path, *suffixes: str) -> None:
        for suffix in suffixes:
            path = stem.with_suffix(suffix)
            if suffix == ".csv":
                csvfile.write(self.cells.assign(Origin=" ".join(self.footer[:1])), path)
            else:
                content = {".md": self.markdown, ".tex": self.latex}[suffix]()
                path.write_text(content, encoding="utf-8")


def pick(rows: pd.DataFrame, headings: dict[str, str]) -> pd.DataFrame:
    """These columns under these headings. A column that the rows do not have is left out."""
    return rows[[name for name in headings if name in rows]].rename(columns=headings)
