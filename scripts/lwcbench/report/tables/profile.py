"""The tables of a profile."""

import pandas as pd

from lwcbench import catalog
from lwcbench.model.keys import Case
from lwcbench.model.records import Built
from lwcbench.report.tables.table import Table
from lwcbench.stages.profile import Line


def counts(lines: list[Line]) -> pd.DataFrame:
    return pd.DataFrame(lines, columns=["function", "class", "instructions", "cycles"])


def _totals(lines: list[Line], by: str, footer: list[str]) -> Table:
    sums = counts(lines).groupby(by, as_index=False)[["instructions", "cycles"]].sum()
    sums["Share (%)"] = (100 * sums["cycles"] / sums["cycles"].sum()).round(1)
    cells = sums.sort_values("cycles", ascending=False).rename(columns=str.capitalize)
    return Table(f"Cycles by {by}", cells, footer, digits=2)


def tables(lines: list[Line], built: Built, case: Case) -> list[Table]:
    total = f"{sum(line.cycles for line in lines):,} cycles in all, with the last return."
    footer = [f"Simulated {built.build}, {built.compiler}, {case}.", total]
    if note := catalog.targets()[built.build.target].note:
        footer.append(note)
    return [_totals(lines, "function", []), _totals(lines, "class", footer)]
