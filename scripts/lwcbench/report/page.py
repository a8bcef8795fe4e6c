"""report.html: one file that needs nothing else."""

import json
from base64 import b64encode
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import jinja2
import pandas as pd

from lwcbench.analysis.provenance import Provenance
from lwcbench.analysis.results import StudyResults
from lwcbench.report import answer
from lwcbench.report.figures import captions
from lwcbench.report.tables import (
    accuracy,
    ciphers,
    findings,
    lengths,
    measurements,
    overview,
    permutations,
    recommendations,
    warnings,
    worked,
)
from lwcbench.report.tables.table import Table

TEMPLATES = Path(__file__).with_name("templates")


class Claims(NamedTuple):
    opening: list[str]
    tables: list[Table]  # the verdicts, if there are any, and the tables that explain them
    lead: bool = False  # whether the study has all that they are about, so that it opens with them


class Picture(NamedTuple):
    caption: str
    notes: list[str]
    png: str  # in base 64


def pictures(figures: list[Path], captions_file: Path) -> dict[str, Picture]:
    words = {caption.figure: caption for caption in captions.read(captions_file)}
    found = {}
    for path in figures:
        _, caption, notes = words[path.stem]
        png = b64encode(path.read_bytes()).decode()
        found[path.stem] = Picture(caption, notes.splitlines(), png)
    return found


def _gallery(figures: list[Picture]) -> tuple[list[str], list[Picture]]:
    """The notes that most of the figures share, and the figures with only their own."""
    counts = Counter(note for figure in figures for note in figure.notes)
    shared = [note for note, count in counts.items() if 2 * count > len(figures)]
    own = ([note for note in figure.notes if note not in shared] for figure in figures)
    return shared, [f._replace(notes=notes) for f, notes in zip(figures, own, strict=True)]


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
    shared_notes, gallery = _gallery([figures[name] for name in figures if name != "wrap"])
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
        shared_notes=shared_notes,
        figures=gallery,
        worked=worked.winner(results.headline(), results),
        measurements=measurements.of(results, results.study.config.message_bytes),
        chips=overview.chips(results),
        structure=overview.structure(results.study),
        provenance=provenance,
        images=_images(provenance),
        settings=json.dumps(provenance.config.model_dump(), indent=2, ensure_ascii=False),
    )
