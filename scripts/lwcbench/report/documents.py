"""The files of a study's tables."""

from pathlib import Path

import pandas as pd

from lwcbench.analysis import ciphers, ranking, sweeps
from lwcbench.analysis.results import StudyResults
from lwcbench.model import BenchPaths, csvfile
from lwcbench.report import answer
from lwcbench.report.tables import (
    brief,
    chips,
    findings,
    lengths,
    overview,
    permutations,
    recommendations,
    warnings,
)
from lwcbench.report.tables import ciphers as cipher_tables
from lwcbench.report.tables.table import Table, save

NO_SWEEP = "No build has figures at several lengths."
NO_CHIPS = "The study has only one chip with figures, or none."
NO_FINDINGS = "Every check was made on the builds that have figures, and none has found anything."
ADVICE_COLUMNS = [
    "Application", "Recommended", "Why", "Origin", "Target", "Kind", "Strength", "Findings",
]  # fmt: skip


def _write_latex(tables: list[Table], file: Path, otherwise: str) -> None:
    text = "\n".join(table.latex() for table in tables) or f"% {otherwise}\n"
    file.write_text(text, encoding="utf-8")


def write(results: StudyResults, paths: BenchPaths) -> None:
    csvfile.write(ranking.every_group(results.metrics), paths.table("erank", ".csv"))
    save(overview.rankings(results), paths.table("erank"), ".md", ".tex")
    save([overview.structure(results.study)], paths.table("structure"), ".csv", ".md", ".tex")
    advice = recommendations.tables(results)
    save(advice, paths.table("recommendations"), ".md", ".tex")
    for table, (target, kind) in zip(advice, results.contests(), strict=True):
        table.cells = table.cells.assign(Origin="", Target=target, Kind=kind)[ADVICE_COLUMNS]
    save(advice, paths.table("recommendations"), ".csv")

    scaling = sweeps.scaling(results.ok)[sweeps.scaling_columns(results.ok)]
    csvfile.write(scaling, paths.table("scaling", ".csv"))
    compared = [view.rows[ciphers.COLUMNS] for view in ciphers.views(results)]
    every = pd.concat(compared) if compared else pd.DataFrame(columns=ciphers.COLUMNS)
    csvfile.write(every, paths.table("ciphers", ".csv"))
    by_chip = chips.tables(results)
    _write_latex(by_chip, paths.table("chips", ".tex"), NO_CHIPS)
    _write_latex(lengths.for_a_paper(results), paths.table("scaling", ".tex"), NO_SWEEP)
    for name, tables, otherwise in [
        ("chips", by_chip, NO_CHIPS),
        ("scaling", lengths.tables(results), NO_SWEEP),
        ("ciphers", cipher_tables.tables(results), "The study has no ciphers."),
        ("findings", findings.tables(results), NO_FINDINGS),
        ("permutations", permutations.tables(results), "The study measures no permutation alone."),
    ]:
        text = "\n".join(table.markdown() for table in tables) or f"{otherwise}\n"
        paths.table(name, ".md").write_text(text, encoding="utf-8")
    paths.summary.write_text(summary(results), encoding="utf-8")


def summary(results: StudyResults) -> str:
    """What a run prints at its end."""
    shown = warnings.tables(results)
    by_length = [brief.at_each_length(results, view) for view in sweeps.length_views(results)[:1]]
    shown += permutations.tables(results) or by_length
    shown += cipher_tables.tables(results)[:1] or [overview.erank(results.headline())]
    picks = [table.text() for table in brief.tables(results)] or [*answer.advice(results), ""]
    tallies = [brief.tally(results), findings.tally(results)]
    return "\n".join([*(table.text() for table in shown), *picks, *tallies, ""])
