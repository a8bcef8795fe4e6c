from pathlib import Path

import pandas as pd

from lwcbench.analysis.results import StudyResults
from lwcbench.claims import corrections, judge, schema
from lwcbench.model import csvfile
from lwcbench.report.tables import claims as tables
from lwcbench.study.description import Description


def main(study: Path, metrics: Path, verdicts: Path, document: Path, steps: Path | None) -> None:
    """Check the claims, if the study has a file of them."""
    results = StudyResults(Description.read(study), csvfile.read(metrics))
    judged, parts = pd.DataFrame(columns=judge.COLUMNS), ["This study has no claims file.\n"]
    if file := schema.read(results.study.config.claims):
        judged = judge.judge(file, results.metrics, results.chips)
        parts = [tables.verdicts(file, judged, results).markdown()]
        if file.method and steps:
            corrected = corrections.steps(file, file.method, results)
            csvfile.write(corrected, steps)
            parts.append(tables.corrections(file, file.method, corrected, results).markdown())
            parts.append("![What a timer that wraps reports](figures/wrap.png)\n")
    csvfile.write(judged, verdicts)
    document.write_text("\n".join(["# Claims\n", *parts]), encoding="utf-8")
