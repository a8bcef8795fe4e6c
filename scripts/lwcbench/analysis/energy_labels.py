"""What the paper's energy is called. It is another quantity for each of its sources."""

import pandas as pd

from lwcbench.analysis.results import ENERGY_NOTES, SUPPLY_NOTES
from lwcbench.model import METRICS, EnergySource

PLAIN = "Energy"
NAMES = {
    EnergySource.TRACE_SIMULATED: "Ripple energy",
    EnergySource.TRACE_MEASURED: "Ripple energy",
    EnergySource.DATASHEET: "Supply energy",
    EnergySource.INA219: "Energy above rest",
}
UNITS = {"energy_nj": "nJ", "energy_uj_per_byte": "µJ/byte"}


def name(rows: pd.DataFrame) -> str:
    """Values from elsewhere have no source, and keep the plain name."""
    names = {NAMES[source] for source in rows.get("energy_source", []) if source in NAMES}
    return names.pop() if len(names) == 1 else PLAIN


def is_not_the_supplys(rows: pd.DataFrame) -> bool:
    return rows["energy_nj"].notna().any() and name(rows) != NAMES[EnergySource.DATASHEET]


def notes(rows: pd.DataFrame, of_the_supply: bool = False) -> list[str]:
    """How the paper's energy of these rows was found, or else their supply energy."""
    known = SUPPLY_NOTES if of_the_supply else ENERGY_NOTES
    return list(dict.fromkeys(known[s] for s in rows.get("energy_source", []) if s in known))


def headings(rows: pd.DataFrame, *columns: str) -> dict[str, str]:
    """The label of each metric, with the paper's energy under the name that fits these rows."""
    return {
        column: f"{name(rows)} ({UNITS[column]})" if column in UNITS else METRICS[column].label
        for column in columns
    }
