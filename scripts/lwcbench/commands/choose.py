"""lwcbench choose: the best build that fits a memory budget, and why the others are out."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from lwcbench.analysis import ranking, sweeps
from lwcbench.analysis.results import Results
from lwcbench.catalog import kinds
from lwcbench.commands import importing
from lwcbench.model import findings
from lwcbench.model.errors import Problem
from lwcbench.model.metric import METRICS, labels
from lwcbench.model.terms import Status
from lwcbench.model.text import number
from lwcbench.model.validation import unknown
from lwcbench.report.tables.table import Table, pick

RUNNERS_UP = 2


@dataclass(frozen=True)
class Budget:
    rom: int | None
    ram: int | None
    goal: str


def _objection(row: "pd.Series[Any]", budget: Budget, column: str) -> str:
    if row["status"] != Status.OK:
        return f"{row['status']}: {row['reason']}"
    if failed := findings.blocking_in(row["findings"]):
        return f"it has failed a check that the study tolerates: {', '.join(failed)}"
    over = [
        f"{name} {number(row[key])} B is {number(row[key] - limit)} B over"
        for name, key, limit in [("ROM", "rom_bytes", budget.rom), ("RAM", "ram_bytes", budget.ram)]
        if limit is not None and row[key] > limit
    ]
    empty = [key for key in dict.fromkeys(["rom_bytes", "ram_bytes", column]) if pd.isna(row[key])]
    return "; ".join([*over, *(f"its {key} is empty" for key in empty)])


def _advise(results: Results, rows: pd.DataFrame, budget: Budget) -> tuple[bool, str]:
    column = ranking.deciding_column(rows, budget.goal)
    name = rows["algorithm"] + " " + rows["implementation"] + " " + rows["optimization"]
    rows = ranking.best_first(rows.assign(memory=sweeps.memory(rows), name=name), column)
    objections = pd.Series(
        [_objection(row, budget, column) for _, row in rows.iterrows()], rows.index
    )
    fitting = rows[objections == ""]

    parts = ["No build fits.\n"]
    if len(fitting):
        best, unit = fitting.iloc[0], METRICS[column].full_unit
        headings = {"name": "Build"} | labels(column, "rom_bytes", "ram_bytes")
        cells = pick(fitting.head(1 + RUNNERS_UP), headings)
        parts = [Table(f"Best for {budget.goal}: {best['name']}", cells, digits=4).text()]
        behind = fitting[column].iloc[1 + RUNNERS_UP :].map(number).astype(str)
        objections.update("fits, but has " + behind + f" {unit} against {number(best[column])}")
    out = pd.DataFrame({"Build": rows["name"], "Why": objections})[objections != ""]
    if len(out):
        parts.append(Table("Out", out).text())
    return bool(len(fitting)), "\n".join([*parts, *results.view(rows).footer, ""])


def _narrow(file: Path, rows: pd.DataFrame, column: str, value: str | int) -> pd.DataFrame:
    kept = rows[column] == value
    if column == "message_bytes":
        kept |= rows["kind"].isin(kinds.that(lambda kind: kind.takes_one_block))
    if not kept.any():
        choices = map(str, rows[column])
        raise Problem(f"{file}: {unknown(column, value, choices)}; only those were measured")
    return rows[kept]


def choose(file: Path, budget: Budget, wanted: dict[str, str | int | None]) -> tuple[bool, str]:
    """Return whether anything fits, and an answer for each target and kind.

    `wanted` narrows the rows by column. Operation and lengths default to the first in the file.
    """
    results = importing.read_ours(file)
    rows = results.metrics
    for column, value in wanted.items():
        if value is not None:
            rows = _narrow(file, rows, column, value)

    answers = []
    for _, group in rows.groupby(["target", "kind", "bench"], sort=False):
        answers.append(_advise(results, ranking.first_case(group), budget))
    return any(fits for fits, _ in answers), "\n\n".join(text for _, text in answers)
