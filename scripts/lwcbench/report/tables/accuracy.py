"""The table of how far each simulated chip's cycles are from a real board's."""

import pandas as pd

from lwcbench.analysis.results import Results
from lwcbench.model.terms import SIMULATED_CYCLES
from lwcbench.report.tables.table import Table

HEADINGS = ["Chip", "Cycles", "Median error", "Nine in ten within", "Against"]


def tables(results: Results) -> list[Table]:
    """One table, or none if every figure is from a board."""
    simulated = results.ok[results.ok["cycle_source"].isin(SIMULATED_CYCLES)]
    lines = []
    for target, source in simulated[["target", "cycle_source"]].drop_duplicates().to_numpy():
        chip, cells = results.chips[target], ["unchecked", "", "no board"]
        if error := chip.cycle_error:
            cells = [f"{error.median:g} %", f"{error.nine_in_ten:g} %", error.against]
        lines.append([chip.title, source, *cells])
    note = (
        "A claim about cycles has the wider of these two errors as its tolerance, if it is known."
    )
    return (
        [Table("Error of the cycles", pd.DataFrame(lines, columns=HEADINGS), [note])]
        if lines
        else []
    )
