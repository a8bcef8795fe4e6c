"""What a user of `lwcbench choose` asks for, and the reasons why a build does not meet it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd

from lwcbench.model.text import number

RUNNERS_UP = 2


class Budget(NamedTuple):
    rom: int | None
    ram: int | None
    goal: str
    need: Sequence[str] = ()  # the kinds that must share it
    standard: bool = False
    without: Sequence[str] = ()  # findings
    battery_mah: float | None = None
    min_security: int | None = None  # in bits; None leaves it to the study

    def holds(self, rom_bytes: float, ram_bytes: float) -> bool:
        limits = [(rom_bytes, self.rom), (ram_bytes, self.ram)]
        return all(limit is None or size <= limit for size, limit in limits)


def _excess(row: "pd.Series[Any]", budget: Budget) -> list[str]:
    reasons = []
    for name, key, limit in [("ROM", "rom_bytes", budget.rom), ("RAM", "ram_bytes", budget.ram)]:
        if limit is not None and row[key] > limit:
            reasons.append(f"{name} {number(row[key])} B is {number(row[key] - limit)} B over")
            if key == "ram_bytes" and row["ram_operation"] != row["operation"]:
                reasons[-1] += f", in {row['ram_operation']}"
    return reasons


def unmet(budget: Budget, column: str, row: "pd.Series[Any]") -> str:
    """Why the row is not what was asked for, or nothing. `column` is the metric that decides."""
    reasons = ["it is no published standard"] if budget.standard and not row["standard"] else []
    for name in budget.without:
        if name in row["findings"].lower().split():
            reasons.append(f"it has the finding {name}")
        elif name in row["unchecked"].lower().split():
            reasons.append(f"it was not checked for {name}")
    empty = [f"its {key} is empty" for key in ("rom_bytes", "ram_bytes") if pd.isna(row[key])]
    if not empty and pd.isna(row[column]):
        empty = [f"it has no figure for {budget.goal}"]
    return "; ".join([*reasons, *_excess(row, budget), *empty])
