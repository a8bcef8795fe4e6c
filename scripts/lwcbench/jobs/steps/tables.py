from pathlib import Path

from lwcbench.analysis.results import StudyResults
from lwcbench.model import csvfile
from lwcbench.report import documents
from lwcbench.study.description import Description


def main(study: Path, metrics: Path, summary: Path) -> None:
    """Write the tables, and what the run prints at its end."""
    results = StudyResults(Description.read(study), csvfile.read(metrics))
    documents.write(results, summary.parent)
    summary.write_text(documents.summary(results), encoding="utf-8")
