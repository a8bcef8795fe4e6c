"""lwcbench choose: the best build that fits a memory budget, and why the others are out."""

from pathlib import Path

import pandas as pd

from lwcbench import catalog
from lwcbench.analysis import needs, ranking, sweeps
from lwcbench.analysis.results import Results
from lwcbench.catalog import kinds
from lwcbench.commands import importing, together
from lwcbench.commands.budget import RUNNERS_UP, Budget, objections
from lwcbench.model.errors import Problem
from lwcbench.model.metric import METRICS, labels
from lwcbench.model.text import number
from lwcbench.model.validation import unknown
from lwcbench.report.tables.table import Table, pick

__all__ = ["RUNNERS_UP", "Budget", "choose"]

RAM_NOTE = "RAM is the most that any operation takes, with the stack and the key's set-up."
BATTERY_NOTE = "A charge of {:g} mAh pays here for this work alone, without sleep or a radio."
JUDGED_ALONE = "Each kind was judged alone, with the whole budget. To share it, add --need {}.\n"


def _contestants(results: Results, rows: pd.DataFrame) -> pd.DataFrame:
    rows = needs.for_all_operations(ranking.first_case(rows), results.metrics)
    name = rows["algorithm"] + " " + rows["implementation"] + " " + rows["optimization"]
    return rows.assign(name=name, memory=sweeps.memory(rows))


def _podium(results: Results, rows: pd.DataFrame, budget: Budget, column: str) -> Table:
    volts = results.chips[rows["target"].iloc[0]].supply_volts or float("nan")
    energy = rows["supply_energy_nj"] / 1000
    rows = rows.assign(
        time_ms=1000 / rows["operations_per_second"],
        supply_energy_uj=energy,
        messages_per_charge=needs.messages_per_charge(budget.battery_mah or 0, volts, energy),
    )
    shown = [column, "time_ms", "supply_energy_uj", "rom_bytes", "ram_bytes"]
    shown += ["messages_per_charge"] if budget.battery_mah else []
    cells = pick(rows, {"name": "Build"} | labels(*shown))
    return Table(f"Best for {budget.goal}: {rows['name'].iloc[0]}", cells, digits=4)


def _remarks(chosen: pd.DataFrame, rivals: pd.DataFrame) -> list[str]:
    """What to know before taking the chosen builds."""
    remarks = []
    for _, row in chosen.iterrows():
        remark = f"Findings of {row['name']}: {row['findings'].replace(' ', ', ') or 'none'}."
        if row["unchecked"]:
            remark += f" Not checked: {row['unchecked'].replace(' ', ', ')}."
        remarks.append(remark)

        same_kind = rivals[rivals["kind"] == row["kind"]]
        in_c_alone = (same_kind["implementation"] == "ref").groupby(same_kind["algorithm"]).all()
        if row["implementation"] != "ref" and in_c_alone.any():
            names = ", ".join(in_c_alone.index[in_c_alone])
            remarks.append(f"These rivals had only plain C here, and may gain by tuning: {names}.")
    return remarks


def _footer(results: Results, rows: pd.DataFrame, budget: Budget) -> list[str]:
    battery = [BATTERY_NOTE.format(budget.battery_mah)] if budget.battery_mah else []
    return [*results.view(rows).footer, *results.supply_notes(rows), RAM_NOTE, *battery, ""]


def _out(rows: pd.DataFrame, reasons: "pd.Series[str]") -> list[str]:
    out = pd.DataFrame({"Build": rows["name"], "Why": reasons})[reasons != ""]
    return [Table("Out", out).text()] if len(out) else []


def _advise(results: Results, rows: pd.DataFrame, budget: Budget) -> tuple[bool, str]:
    column = ranking.deciding_column(rows, budget.goal)
    rows = ranking.best_first(rows, column)
    reasons = objections(rows, budget, column)
    fitting = rows[reasons == ""]

    contest = results.contest_title(rows["target"].iloc[0], rows["kind"].iloc[0])
    parts = [f"No build fits. These are the {contest}.\n"]
    if len(fitting):
        podium = _podium(results, fitting.head(1 + RUNNERS_UP), budget, column)
        podium.footer = _remarks(fitting.head(1), rows)
        parts = [podium.text()]
        best, unit = number(fitting[column].iloc[0]), METRICS[column].full_unit
        behind = fitting[column].iloc[1 + RUNNERS_UP :].map(number).astype(str)
        reasons.update("fits, but has " + behind + f" {unit} against {best}")
    parts += [*_out(rows, reasons), *_footer(results, rows, budget)]
    return bool(len(fitting)), "\n".join(parts)


def _advise_together(
    file: Path, results: Results, rows: pd.DataFrame, budget: Budget
) -> tuple[bool, str]:
    by_kind = [rows[rows["kind"] == kind] for kind in budget.need]
    if lacking := [kind for kind, own in zip(budget.need, by_kind, strict=True) if own.empty]:
        chip = results.chip(rows["target"].iloc[0])
        return False, f"No build fits: none of the kind {lacking[0]} was measured on the {chip}.\n"

    by_kind = [_contestants(results, own) for own in by_kind]
    rows = pd.concat(by_kind)
    reasons = pd.concat(
        objections(own, budget, ranking.deciding_column(own, budget.goal)) for own in by_kind
    )
    found = together.best(file, [own[reasons[own.index] == ""] for own in by_kind], budget)

    parts = [f"No build fits together with the others. {found.note}\n"]
    if len(found.sets):
        podium = _podium(results, found.sets, budget, found.column)
        podium.footer = [found.note, *_remarks(rows.loc[found.sets["members"].iloc[0]], rows)]
        parts = [podium.text()]
    parts += [*_out(rows, reasons), *_footer(results, rows, budget)]
    return bool(len(found.sets)), "\n".join(parts)


def _narrow(
    file: Path, rows: pd.DataFrame, column: str, value: str | int, shares_budget: bool
) -> pd.DataFrame:
    """If kinds share a budget, one to which the column does not apply keeps its rows."""
    kept = rows[column] == value
    if column == "message_bytes":
        kept |= rows["kind"].isin(kinds.that(lambda kind: kind.takes_one_block))
    if not kept.any():
        choices = map(str, rows[column])
        raise Problem(f"{file}: {unknown(column, value, choices)}; only those were measured")
    if shares_budget and column == "ad_bytes":
        kept |= rows["kind"].isin(kinds.that(lambda kind: not kind.has_associated_data))
    if shares_budget and column == "operation":
        kept |= rows["kind"].isin(kinds.that(lambda kind: len(kind.functions) == 1))
    return rows[kept]


def _standards(rows: pd.DataFrame) -> list[str]:
    known = {key: algorithm.data.standard for key, algorithm in catalog.algorithms().items()}
    return [known.get(key) or "" for key in rows["kind"] + "/" + rows["algorithm"]]


def choose(file: Path, budget: Budget, wanted: dict[str, str | int | None]) -> tuple[bool, str]:
    """Return whether anything fits, and an answer for each target and kind.

    `wanted` narrows the rows by column. Operation and lengths default to the first in the file.
    """
    results = importing.read_ours(file)
    rows = results.metrics.assign(standard=_standards(results.metrics))
    for column, value in wanted.items():
        if value is not None:
            rows = _narrow(file, rows, column, value, bool(budget.need))

    if budget.need:
        chips = rows.groupby(["target", "bench"], sort=False)
        answers = [_advise_together(file, results, group, budget) for _, group in chips]
    else:
        groups = rows.groupby(["target", "kind", "bench"], sort=False)
        answers = [_advise(results, _contestants(results, group), budget) for _, group in groups]
        if rows["kind"].nunique() > 1:
            answers.append((False, JUDGED_ALONE.format(",".join(rows["kind"].unique()))))
    return any(fits for fits, _ in answers), "\n\n".join(text for _, text in answers)
