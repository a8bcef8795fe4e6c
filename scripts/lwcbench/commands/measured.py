"""What `lwcbench measure` prints."""

from pathlib import Path

import pandas as pd
import scipy.special  # noqa: F401 (the metrics need it, and now is the time to load it)

from lwcbench.analysis import metrics
from lwcbench.analysis.results import StudyResults
from lwcbench.commands.direct import Outcome
from lwcbench.model import csvfile, text
from lwcbench.model.keys import Build
from lwcbench.model.metric import labels
from lwcbench.model.terms import Status
from lwcbench.report.tables import profile
from lwcbench.report.tables.table import Table, pick
from lwcbench.study.description import Description

FIGURES = ["cycles", "time_us", "rom_bytes", "ram_bytes", "heap_bytes", "energy_nj"]


def _table(results: StudyResults, target: str, rows: pd.DataFrame) -> Table:
    """Columns that would say nothing are left out."""
    headings = {"algorithm": "Algorithm", "implementation": "Code", "optimization": "Level"}
    headings |= {"operation": "Operation", "message_bytes": "Bytes", **labels(*FIGURES)}
    headings |= {"status": "Status", "findings": "Findings"}
    for column in ("optimization", "operation"):
        if rows[column].nunique() == 1:
            del headings[column]
    for column in ("heap_bytes", "findings"):
        if not rows[column].dropna().any():
            del headings[column]
    cells = pick(rows.astype(dict.fromkeys(FIGURES, float)), headings)
    return Table(results.chip(target), cells, results.view(rows.assign(findings="")).footer, 4)


def _name(build: Build) -> str:
    return " ".join([build.target, build.algorithm, build.implementation, build.optimization])


def _explanations(rows: pd.DataFrame, outcomes: list[Outcome]) -> list[str]:
    failed = rows[rows["status"] != Status.OK][[*Build._fields, "status", "reason"]]
    lines = [
        f"{_name(Build(*key))}: {status}: {reason}"
        for *key, status, reason in failed.drop_duplicates().itertuples(index=False)
    ]
    records = [outcome.verified for outcome in outcomes]
    for record in records:
        if record.status is Status.PASSED_OVER:
            lines.append(f"{_name(record.build)} is passed over, since {record.reason}")
    lines += dict.fromkeys(f"{n}: {why}" for r in records for n, why in r.findings.items())
    return [text.one_line(line) for line in lines]


def report(study: Description, outcomes: list[Outcome], out: Path | None) -> tuple[bool, str]:
    _, table = metrics.compute(study)
    if out:
        csvfile.write(table, out)
    results = StudyResults(study, table)
    by_target = results.metrics.groupby("target", sort=False)
    tables = [_table(results, str(target), rows) for target, rows in by_target]
    for verified, profiles in outcomes:
        for case, lines in profiles.items():
            tables += profile.tables(lines, verified, case)
    parts = [*(each.text() for each in tables), *_explanations(table, outcomes)]
    return bool((table["status"] == Status.OK).all()), "\n".join(parts).rstrip()
