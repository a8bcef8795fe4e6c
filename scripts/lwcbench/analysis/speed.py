"""Which columns tell the speed: those of cycles, or those of time where no cycles were counted."""

import pandas as pd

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
