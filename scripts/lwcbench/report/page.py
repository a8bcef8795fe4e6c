"""report.html: one file that needs nothing else."""

import base64
import json
from pathlib import Path

import jinja2
import pandas as pd

from lwcbench.analysis.provenance import Provenance
from lwcbench.analysis.results import StudyResults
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
    results: StudyResults, claims: list[Table], figures: list[Path], provenance: Provenance
) -> str:
    """`claims` are the verdicts, if there are any, and the tables that explain them."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    headline = results.headline()
    pictures = {
        path.stem: {
            "caption": CAPTIONS[path.stem],
            "png": base64.b64encode(path.read_bytes()).decode(),
        }
        for path in figures
    }
    return environment.get_template("report.html").render(
        config=results.study.config,
        origin=results.origin(results.metrics),
        ranking=overview.erank(headline),
        recommendations=recommendations.table(headline),
        notices=results.study.notices,
        warnings=warnings.tables(results),
        findings=findings.tables(results),
        accuracy=accuracy.tables(results),
        claims=claims,
        ciphers=ciphers.tables(results),
        permutations=permutations.tables(results),
        lengths=lengths.tables(results),
        wrap=pictures.pop("wrap", None),
        figures=pictures.values(),
        worked=worked.winner(headline, results),
        groups=list(map(overview.measurements, results.groups())),
        structure=overview.structure(results.study),
        provenance=provenance,
        images=_images(provenance),
        settings=json.dumps(provenance.config.model_dump(), indent=2, ensure_ascii=False),
    )
