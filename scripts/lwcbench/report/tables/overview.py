"""The tables that every study has: the ranking, the chips and the algorithms' structure."""

import math
from collections.abc import Callable

import pandas as pd

from lwcbench.analysis import energy_labels, ranking, speed
from lwcbench.analysis.results import Results, StudyResults, View
from lwcbench.model import METRICS, CycleSource
from lwcbench.model.metric import labels
from lwcbench.report.tables.table import Table, pick
from lwcbench.study.description import Description

STRUCTURE = {
    "block_bits": "Block (bits)",
    "key_bits": "Key (bits)",
    "rate_bits": "Rate (bits)",
    "state_bits": "State (bits)",
    "capacity_bits": "Capacity (bits)",
    "permutation": "Permutation",
    "round": "Round structure",
    "rounds": "Rounds",
    "output_bits": "Output (bits)",
    "tag_bits": "Tag (bits)",
}


def erank(view: View) -> Table:
    headings = {"place": "Place", "label": "Algorithm"}
    headings |= labels(view.speed_column, "rom_bytes", "ram_bytes")
    headings |= energy_labels.headings(view.rows, view.energy_column)
    column = ranking.criterion(view.rows)
    headings |= labels("rank_metric", "erank" if column == "rank_metric" else column)
    title = f"{METRICS[column].label} ({METRICS[column].direction})"
    cells = pick(ranking.with_places(view.rows), headings)
    return Table(title, cells, view.footer, digits=4, label="erank")


def for_each_contest(results: Results, make: Callable[[pd.DataFrame], Table]) -> list[Table]:
    """A table for each chip and kind. If there are several, their titles and labels say which."""
    contests, tables = results.contests(), []
    for (target, kind), rows in contests.items():
        tables.append(table := make(rows))
        if len(contests) > 1:
            table.title += f": {results.contest_title(target, kind)}"
            table.label += f"-{target}-{kind}"
    return tables


def rankings(results: Results) -> list[Table]:
    return for_each_contest(results, lambda rows: erank(results.view(rows)))


def of_group(view: View) -> Table:
    """The paper's energy stands beside its E-RANK, if it is not the supply's."""
    rows = view.rows
    headings = {"label": "Algorithm"} | labels(speed.column(rows, "cycles"))
    if (rows["cycle_source"] == CycleSource.MODELLED).any():
        headings |= labels("instructions")
    headings |= labels(view.speed_column, "rom_bytes", "ram_bytes", "stack_bytes")
    headings |= labels("supply_energy_nj")
    footer = view.footer
    if energy_labels.is_not_the_supplys(rows):
        headings |= energy_labels.headings(rows, "energy_nj")
        footer += energy_labels.notes(rows, of_the_supply=True)
    return Table("Measurements", pick(rows, headings | labels("erank")), footer, digits=4)


def chips(results: StudyResults) -> Table:
    """The clock is that at which the times were found."""
    clocks = (results.ok["cycles"] / results.ok["time_us"]).groupby(results.ok["target"]).median()
    rows = [
        [chip.title, results.study.boards.get(target, ""), round(clocks.get(target, math.nan), 2)]
        for target, chip in results.chips.items()
    ]
    return Table("Chips", pd.DataFrame(rows, columns=["Chip", "Found on", "Clock (MHz)"]))


def structure(study: Description) -> Table:
    algorithms = study.algorithms.values()
    rows = [
        [algorithm.title, *(str(algorithm.structure.get(key, "")) for key in STRUCTURE)]
        for algorithm in algorithms
    ]
    notes = [algorithm.note for algorithm in algorithms if algorithm.note]
    cells = pd.DataFrame(rows, columns=["Algorithm", *STRUCTURE.values()])
    cells = cells.loc[:, (cells != "").any()]
    return Table("Structure", cells, ["From the specifications; nothing here is measured.", *notes])
