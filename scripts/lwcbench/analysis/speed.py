"""Which columns tell the speed: those of cycles, or those of time where no cycles were counted."""

import pandas as pd

from lwcbench import kinds
from lwcbench.model import CycleSource

IN_TIME = {
    "cycles": "time_us",
    "cycles_per_block": "block_us",
    "setup_cycles": "setup_us",
    "cpb": "ns_per_byte",
}


def lacks_cycles(rows: pd.DataFrame) -> bool:
    return "cycle_source" in rows and bool((rows["cycle_source"] == CycleSource.TIME_ONLY).any())


def column(rows: pd.DataFrame, name: str) -> str:
    """The column that stands for `name` in these rows. Any other metric stays as it is."""
    return IN_TIME.get(name, name) if lacks_cycles(rows) else name


def by_call(rows: pd.DataFrame) -> "pd.Series[bool]":
    """For each row, whether its cost goes by the call and not by the byte."""
    return rows.reindex(columns=["kind"])["kind"].isin(kinds.BY_CALL)


def cost_column(rows: pd.DataFrame) -> str:
    """The column that ranks these rows, which are all of one kind."""
    return column(rows, "cycles" if len(rows) and by_call(rows).all() else "cpb")


def cost(rows: pd.DataFrame) -> "pd.Series[float]":
    """What RANK divides by: cycles or nanoseconds, of a byte or of a whole call."""
    per_call = 1e3 * rows["time_us"] if lacks_cycles(rows) else rows["cycles"]
    return rows[column(rows, "cpb")].astype(float).mask(by_call(rows), per_call.astype(float))
