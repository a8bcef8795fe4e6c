"""What a study has found, in the few sentences with which its report opens."""

import pandas as pd

from lwcbench.analysis.results import Results
from lwcbench.report.tables import brief, recommendations

MOST_CONTESTS = 3


def _advice(results: Results, rows: pd.DataFrame) -> str:
    view = recommendations.candidates(results, rows)
    if view.rows["label"].nunique() < 2:
        return f"only {view.rows['label'].iloc[0]} has figures" if len(view.rows) else "all failed"

    columns, wins = recommendations.applications(rows), dict[str, list[str]]()
    for application, words in [
        ("High speed", "speed"),
        ("Little flash", "flash"),
        ("Little RAM", "RAM"),
        ("Best balance", "balance"),
    ]:
        winners, _ = recommendations.recommend(view.rows, columns[application])
        wins.setdefault(winners.replace(", ", " or "), []).append(words)
    return "take " + "; ".join(f"{name} for {' and '.join(why)}" for name, why in wins.items())


def advice(results: Results) -> list[str]:
    contests = list(results.contests().items())
    sentences = [
        f"Of the {results.contest_title(*key)}, {_advice(results, rows)}."
        for key, rows in contests[:MOST_CONTESTS]
    ]
    if further := contests[MOST_CONTESTS:]:
        sentences.append(f"The ranking has {len(further)} more such answers, by chip and kind.")
    return sentences


def failures(results: Results) -> str:
    builds, failed = brief.count_builds(results.metrics)
    return f"{failed} of {builds} builds failed." if failed else ""
