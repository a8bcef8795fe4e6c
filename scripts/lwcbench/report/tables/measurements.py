"""The report's table of every build and case, which a reader filters and sorts."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd

from lwcbench import kinds
from lwcbench.analysis import speed, tolerated
from lwcbench.analysis.results import Results
from lwcbench.errors import Status
from lwcbench.model import PARAMETERS, CycleSource, risks
from lwcbench.model.keys import PARAMETER_HEADINGS
from lwcbench.model.metric import labels
from lwcbench.model.text import number
from lwcbench.report.tables.table import Table, pick

FILTERS = {"chip": "Chip", "kind": "Kind", "operation": "Operation"}
# How a value changes if a message takes several calls.
SCALES = dict.fromkeys(["time_us", "supply_energy_nj", "cycles", "instructions"], "sum")
SCALES |= dict.fromkeys(["cpb", "ns_per_byte"], "per-byte")
BLOCKS_NOTE = (
    "If you choose a number of bytes, each block cipher shows the sum of the calls that such a "
    "message needs, without a mode of operation and without the key's set-up."
)
PARTS_NOTE = "However the table is sorted, {} stay below the others."


class Row(NamedTuple):
    """`data` holds the attributes that report.js reads, and so does the second half of a cell."""

    data: dict[str, object]
    cells: list[tuple[str, dict[str, object]]]


class Measurements(NamedTuple):
    table: Table
    rows: list[Row]
    filters: list[str]  # the headings that get a menu
    lengths: list[str]  # the study's, which a row of a block cipher need not have


def _headings(rows: pd.DataFrame) -> dict[str, str]:
    """What decides a choice comes first. A column that would tell nothing is left out."""
    headings = {"name": "Algorithm"}
    headings |= {name: heading for name, heading in FILTERS.items() if rows[name].nunique() > 1}
    headings |= PARAMETER_HEADINGS | labels("time_us", "supply_energy_nj", "rom_bytes", "ram_bytes")
    headings |= {"security_bits": "Strength (bits)", "status": "Status", "findings": "Findings"}
    headings |= labels(speed.column(rows, "cycles"), speed.column(rows, "cpb"), "stack_bytes")
    headings |= labels("spread_percent", "instructions")
    telling = {
        **{name: rows[name].any() for name in PARAMETERS[1:]},
        "status": (rows["status"] != Status.OK).any(),
        "security_bits": rows["security_bits"].notna().any(),
        "findings": rows["findings"].any(),
        "instructions": (rows["cycle_source"] == CycleSource.MODELLED).any(),
    }
    return {n: heading for n, heading in headings.items() if n in rows and telling.get(n, True)}


def _row(values: dict[Any, Any], texts: dict[str, str]) -> Row:
    """Sorting never lifts a row above one of a lower tier."""
    block, cells = values["block_bytes"], []
    for name, text in texts.items():
        data: dict[str, object] = {}
        if pd.isna(values[name]):
            text = "" if name in PARAMETER_HEADINGS or values["status"] != Status.OK else text
        elif block and name in SCALES:
            data = {"data-scale": SCALES[name], "data-once": values[name]}
        cells.append((text, data))
    return Row({"data-tier": values["tier"], "data-block": block or None}, cells)


def of(results: Results, message_bytes: Sequence[int]) -> Measurements:
    rows = results.metrics
    is_part = rows["operation"].isin(kinds.SETUPS + kinds.PARTS)
    has_failed = rows["status"] != Status.OK
    by_block = rows["kind"].isin(kinds.BY_BLOCK) & ~is_part
    further = {n: rows[n].where(rows["kind"].isin(kinds.choosing(n))) for n in PARAMETERS[1:]}
    rows = rows.assign(
        name=tolerated.on(results.labels(rows), rows.assign(findings=results.ok["findings"])),
        status=list(map(risks.shown_status, rows["status"], rows["reason"])),
        chip=rows["target"].map(results.chip),
        message_bytes=rows["message_bytes"].mask(is_part),
        **further,
        block_bytes=rows["message_bytes"].where(by_block, 0),
        tier=is_part.astype(int).mask(has_failed, 2),
    ).sort_values("tier", kind="stable")

    footer = results.supply_view(results.metrics).footer
    below = {"rows that process no message": is_part.any(), "failed rows": has_failed.any()}
    if any(below.values()):
        footer.append(PARTS_NOTE.format(" and ".join(name for name in below if below[name])))
    if by_block.any():
        footer.append(BLOCKS_NOTE)
    headings = _headings(rows)
    table = Table("Every build and case", pick(rows, headings), footer, digits=4)
    texts = (dict(zip(headings, line, strict=True)) for line in table.strings())
    return Measurements(
        table,
        list(map(_row, rows.to_dict("records"), texts)),
        [*FILTERS.values(), *PARAMETER_HEADINGS.values()],
        list(map(number, message_bytes)),
    )
