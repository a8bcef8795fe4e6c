"""report.html: one file that needs nothing else."""

import base64
import json
from pathlib import Path
from typing import NamedTuple

import jinja2
import pandas as pd

from lwcbench.analysis.provenance import Provenance
from lwcbench.analysis.results import StudyResults
from lwcbench.model import csvfile
from lwcbench.report import answer
from lwcbench.report.figures.gallery import FIGURES
from lwcbench.report.tables import (
    accuracy,
    ciphers,
    findings,
    lengths,
    overview,
    permutations,
    recommendations,
    warnings,
    worked,
)
from lwcbench.report.tables.table import Table

TEMPLATES = Path(__file__).with_name("templates")
CAPTIONS = {entry.name: entry.caption for entry in FIGURES}


class Claims(NamedTuple):
    opening: list[str]
    tables: list[Table]  # the verdicts, if there are any, and the tables that explain them


class Picture(NamedTuple):
    caption: str
    png: str  # in base 64


def pictures(figures: list[Path], captions: Path | None) -> dict[str, Picture]:
    """Figures in the paper's style have no words of their own, and come with their captions."""
    words = dict(csvfile.read(captions).to_numpy()) if captions else CAPTIONS
    return {
        path.stem: Picture(words[path.stem], base64.b64encode(path.read_bytes()).decode())
        for path in figures
    }


def _images(provenance: Provenance) -> Table:
    rows = [
        [
            build.replace("/", " "),
            " ".join([entry.compiler, *entry.flags]),
            f"{entry.vectors_passed or 0} passed, {entry.vectors_skipped or 0} too long",
            str(sum(len(capture.retries) for capture in entry.captures.values())),
            entry.image_sha256 or "",
        ]
        for build, entry in provenance.builds.items()
    ]
    headings = ["Build", "Compiler and flags", "Vectors", "Retries", "SHA-256 of the .hex"]
    return Table("Images", pd.DataFrame(rows, columns=headings))


def render(
    results: StudyResults, claims: Claims, figures: dict[str, Picture], provenance: Provenance
) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    titles = [results.contest_title(*key) for key in results.contests()]
    contests = zip(titles, recommendations.tables(results), overview.rankings(results), strict=True)
    return environment.get_template("report.html").render(
        config=results.study.config,
        origin=results.origin(results.metrics),
        advice=answer.advice(results),
        failures=answer.failures(results),
        contests=list(contests),
        notices=results.study.notices,
        warnings=warnings.tables(results),
        findings=findings.tables(results),
        accuracy=accuracy.tables(results),
        claims=claims,
        ciphers=ciphers.tables(results),
        permutations=permutations.tables(results),
        lengths=lengths.tables(results),
        wrap=figures.get("wrap"),
        figures=[picture for name, picture in figures.items() if name != "wrap"],
        worked=worked.winner(results.headline(), results),
        measurements=overview.measurements(results),
        chips=overview.chips(results),
        structure=overview.structure(results.study),
        provenance=provenance,
        images=_images(provenance),
        settings=json.dumps(provenance.config.model_dump(), indent=2, ensure_ascii=False),
    )
