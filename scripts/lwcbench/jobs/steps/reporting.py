"""The steps that write the tables, the claims and the page."""

import pandas as pd

from lwcbench.analysis.metrics import compute
from lwcbench.analysis.provenance import Provenance
from lwcbench.analysis.results import StudyResults
from lwcbench.claims import corrections, judge, schema, summary
from lwcbench.errors import Problem
from lwcbench.jobs import requests
from lwcbench.jobs.job import Circumstances
from lwcbench.model import BenchPaths, csvfile
from lwcbench.report import claims_text, documents, page
from lwcbench.report.figures import gallery
from lwcbench.report.tables import claims as claims_tables
from lwcbench.report.tables import findings, overview, warnings

NO_CLAIMS = (
    "# Claims\n\nThis study has no claims file, or lacks the builds to test any claim in it.\n"
)


def _open(request: requests.Analyse) -> tuple[StudyResults, BenchPaths]:
    paths = BenchPaths(request.folder)
    return StudyResults.read(request.description, paths.metrics), paths


def tables(request: requests.Analyse, _: Circumstances) -> None:
    documents.write(*_open(request))


def claims(request: requests.Analyse, _: Circumstances) -> None:
    results, paths = _open(request)
    judged, text = pd.DataFrame(columns=judge.COLUMNS), NO_CLAIMS
    corrected = pd.DataFrame(columns=[*corrections.COLUMNS, "erank", "origin"])
    if file := schema.for_study(results.study):
        judged = judge.judge(file, results.metrics, results.chips)
        if file.method:
            corrected = corrections.steps(file, file.method, results)
        text = claims_text.render(
            summary.paragraphs(file, judged, results),
            claims_tables.verdicts(file, judged, results),
            claims_tables.corrections(file, corrected, results),
            has_timer=bool(file.method),
        )
    if (named := schema.read(results.study.config.claims)) and named.method:
        csvfile.write(corrected, paths.corrections)
    csvfile.write(judged, paths.verdicts)
    paths.claims.write_text(text, encoding="utf-8")


def report(request: requests.Analyse, _: Circumstances) -> None:
    results, paths = _open(request)
    shown = page.Claims([], [])
    if file := schema.for_study(results.study):
        judged = csvfile.read(paths.verdicts)
        parts = [claims_tables.verdicts(file, judged, results)]
        if file.method:
            parts += claims_tables.corrections(file, csvfile.read(paths.corrections), results)
        opening = summary.paragraphs(file, judged, results)
        shown = page.Claims(opening, parts, lead=not schema.out_of_reach(file, results.study))
    figures = [paths.figure(entry.name, ".png") for entry in gallery.of_study(results.study)]
    pictures = page.pictures(figures, paths.captions[0])
    text = page.render(results, shown, pictures, Provenance.read(paths.provenance))
    paths.report.write_text(text, encoding="utf-8")


def show(request: requests.Show, _: Circumstances) -> str:
    """The figures of one algorithm."""
    if not request.study.rows:
        raise Problem(
            "the algorithm has none of the configured implementations; try implementations=all"
        )
    results = StudyResults(request.study, compute(request.study)[1])
    measurements = map(overview.of_group, results.groups())
    shown = [*measurements, *warnings.tables(results), *findings.tables(results)]
    return "\n".join(table.text() for table in shown)
