from pathlib import Path

from lwcbench.analysis.provenance import Provenance
from lwcbench.analysis.results import StudyResults
from lwcbench.claims import schema, summary
from lwcbench.model import csvfile
from lwcbench.report.page import Claims, pictures, render
from lwcbench.report.tables import claims as tables
from lwcbench.study.description import Description


def main(
    study: Path,
    metrics: Path,
    verdicts: Path,
    steps: Path | None,
    figures: list[Path],
    captions: Path,
    provenance: Path,
    page: Path,
) -> None:
    """Write report.html."""
    results = StudyResults(Description.read(study), csvfile.read(metrics))
    claims = Claims([], [])
    if file := schema.for_study(results.study):
        judged = csvfile.read(verdicts)
        shown = [tables.verdicts(file, judged, results)]
        shown += tables.corrections(file, csvfile.read(steps), results) if steps else []
        opening = summary.paragraphs(file, judged, results)
        claims = Claims(opening, shown, lead=not schema.out_of_reach(file, results.study))
    text = render(results, claims, pictures(figures, captions), Provenance.read(provenance))
    page.write_text(text, encoding="utf-8")
