from pathlib import Path

import pandas as pd

from lwcbench.analysis.results import StudyResults
from lwcbench.claims import corrections, judge, schema, summary
from lwcbench.model import csvfile
from lwcbench.report import claims_text
from lwcbench.report.tables import claims as tables
from lwcbench.study.description import Description

NO_CLAIMS = (
    "# Claims\n\nThis study has no claims file, or lacks the builds to test any claim in it.\n"
)


def main(study: Path, metrics: Path, verdicts: Path, document: Path, steps: Path | None) -> None:
    """Check the claims, if the study has a file of them."""
    results = StudyResults(Description.read(study), csvfile.read(metrics))
    judged, text = pd.DataFrame(columns=judge.COLUMNS), NO_CLAIMS
    corrected = pd.DataFrame(columns=[*corrections.COLUMNS, "erank", "origin"])
    if file := schema.for_study(results.study):
        judged = judge.judge(file, results.metrics, results.chips)
        if file.method:
            corrected = corrections.steps(file, file.method, results)
        text = claims_text.render(
            summary.paragraphs(file, judged, results),
            tables.verdicts(file, judged, results),
            tables.corrections(file, corrected, results),
            has_timer=bool(file.method),
        )
    if steps:
        csvfile.write(corrected, steps)
    csvfile.write(judged, verdicts)
    document.write_text(text, encoding="utf-8")
