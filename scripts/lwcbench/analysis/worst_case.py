"""What a build needs of a chip for all of its operations, and what one call costs a battery."""

from typing import Any

import pandas as pd

from lwcbench import kinds
from lwcbench.errors import Status
from lwcbench.model import PARAMETERS, Build
from lwcbench.model.keys import in_words

BUILD = [*Build._fields, "bench"]
COULOMBS_PER_MAH = 3.6


def _companions(rows: pd.DataFrame, metrics: pd.DataFrame) -> pd.DataFrame:
    """For each of the rows, every operation of its build at its lengths, under that row's index.

    A set-up has no length. A permutation by itself is nothing that a firmware would call.
    """
    is_called = metrics["operation"].isin(kinds.WORK + kinds.SETUPS)
    others = metrics[is_called | metrics.index.isin(rows.index)]
    wanted = rows[[*BUILD, *PARAMETERS]].rename_axis("row").reset_index()
    pairs = wanted.merge(others, on=BUILD, suffixes=("_wanted", ""))
    is_same = pd.DataFrame({name: pairs[name] == pairs[f"{name}_wanted"] for name in PARAMETERS})
    is_wanted = is_same.all(axis="columns") | pairs["operation"].isin(kinds.SETUPS)
    return pairs[is_wanted].set_index("row")


def _failure(row: "pd.Series[Any]", failed: "pd.Series[Any]") -> str:
    """The reason of another case of the row's build, and which case that is."""
    differing = {name: f"{failed[name]:,}" for name in PARAMETERS if failed[name] != row[name]}
    is_setup = failed["operation"] in kinds.SETUPS
    return f"in {in_words(failed['operation'], {} if is_setup else differing)}, {failed['reason']}"


def for_all_operations(rows: pd.DataFrame, metrics: pd.DataFrame) -> pd.DataFrame:
    """The rows with the RAM of their build's hungriest operation, which `ram_operation` names.

    A row gets the findings of its whole build, and the status of any case of it that has failed.
    """
    hungriest = _companions(rows, metrics).sort_values("ram_bytes", ascending=False, kind="stable")
    hungriest = hungriest[~hungriest.index.duplicated()]
    ram = {name: hungriest[name] for name in ("ram_bytes", "stack_bytes", "heap_bytes")}
    rows = rows.assign(**ram, ram_operation=hungriest["operation"])

    flawed = metrics[(metrics["status"] != Status.OK) | (metrics["findings"] != "")]
    by_build = dict(iter(flawed.groupby(BUILD)))
    for index, row in rows.iterrows():
        if (cases := by_build.get(tuple(row[BUILD]))) is None:
            continue
        found = dict.fromkeys(" ".join(cases["findings"]).lower().split())
        rows.at[index, "findings"] = " ".join(found)
        failed = cases[cases["status"] != Status.OK]
        if len(failed) and row["status"] == Status.OK:
            rows.at[index, "status"] = failed["status"].iloc[0]
            rows.at[index, "reason"] = _failure(row, failed.iloc[0])
    return rows


def messages_per_charge(
    battery_mah: float, supply_volts: float, supply_energy_uj: "pd.Series[float]"
) -> "pd.Series[float]":
    """If the chip drew on the battery directly, and did nothing else."""
    joules = battery_mah * COULOMBS_PER_MAH * supply_volts
    return (joules / (supply_energy_uj * 1e-6)) // 1
