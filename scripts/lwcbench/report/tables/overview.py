"""The tables that every study has: the ranking, the measurements and the algorithms' structure."""

import pandas as pd

from lwcbench.analysis import ranking
from lwcbench.analysis.results import View
from lwcbench.model.metric import METRICS, labels
from lwcbench.model.terms import CycleSource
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
    headings |= labels(view.speed_column, "rom_bytes", "ram_bytes", view.energy_column)
    headings |= labels("rank_metric", "erank")
    criterion = METRICS[ranking.criterion(view.rows)]
    cells = pick(ranking.with_places(view.rows), headings)
    return Table(f"{criterion.label} ({criterion.direction})", cells, view.footer, digits=4)


def measurements(view: View) -> Table:
    headings = {"label": "Algorithm"} | labels("cycles")
    if (view.rows["cycle_source"] == CycleSource.MODELLED).any():
        headings |= labels("instructions")
    headings |= labels("cpb", "rom_bytes", "ram_bytes", "stack_bytes", "energy_nj", "erank")
    return Table("Measurements", pick(view.rows, headings), view.footer, digits=4)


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
