from pathlib import Path

from lwcbench.analysis.provenance import Provenance
from lwcbench.analysis.results import StudyResults
from lwcbench.claims import schema
from lwcbench.model import csvfile
from lwcbench.report.page import render
from lwcbench.report.tables import claims as tables
from lwcbench.study.description import Description


def main(
    study: Path,
    metrics: Path,
    verdicts: Path,
    steps: Path | None,
    figures: list[Path],
    provenance: Path,
    page: Path,
) -> None:
    """Write report.html."""
    results = StudyResults(Description.read(study), csvfile.read(metrics))
    claims = []
    if file := schema.read(results.study.config.claims):
        claims.append(tables.verdicts(file, csvfile.read(verdicts), results))
        if file.method and steps:
            claims.append(tables.corrections(file, file.method, csvfile.read(steps), results))
    page.write_text(render(results, claims, figures, Provenance.read(provenance)), encoding="utf-8")
