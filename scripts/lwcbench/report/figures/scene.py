"""What the figures are drawn from, and drawing them."""

import importlib
from collections.abc import Iterable
from functools import cached_property

from lwcbench.analysis import ciphers
from lwcbench.analysis.results import StudyResults, View
from lwcbench.claims.schema import ClaimsFile
from lwcbench.model import BenchPaths
from lwcbench.model.terms import FigureStyle
from lwcbench.report.figures import canvas, captions
from lwcbench.report.figures.gallery import Entry


class Scene:
    def __init__(
        self, headline: View, results: StudyResults | None = None, claims: ClaimsFile | None = None
    ) -> None:
        """The paper's six figures need the headline alone."""
        self.headline, self._results, self.claims = headline, results, claims

    @property
    def results(self) -> StudyResults:
        assert self._results, "this figure needs a whole study"
        return self._results

    @cached_property
    def ciphers(self) -> list[View]:
        """The comparisons of ciphers, or the headline if every cipher has failed."""
        return ciphers.views(self.results) or [self.headline]

    def _on(self, target: str) -> "Scene":
        """With the chip's first contest as its headline, unless its code was passed over."""
        contests = (rows for (chip, _), rows in self.results.contests().items() if chip == target)
        if (rows := next(contests, None)) is None:
            return Scene(
                View(self.headline.rows.head(0), f"No code is for the {self.results.chip(target)}")
            )
        return Scene(self.results.view(rows))

    def save(
        self, entries: Iterable[Entry], paths: BenchPaths, style: FigureStyle = "report"
    ) -> None:
        words = []
        with canvas.styled(style):
            for entry in entries:
                module, function = entry.drawn_by.split(".")
                draw = getattr(importlib.import_module(f"{__package__}.{module}"), function)
                sheet = draw(self._on(entry.target) if entry.target else self, entry)
                canvas.save(sheet, paths.figure(entry.name, ""))
                words.append(captions.of(entry, sheet.title, sheet.notes))
        captions.write(words, *paths.captions)
