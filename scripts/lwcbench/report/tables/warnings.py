"""The tables of builds that have failed, are unverified, or whose time depends on the data."""

import pandas as pd

from lwcbench.analysis import tolerated
from lwcbench.analysis.results import Results
from lwcbench.errors import Status
from lwcbench.model import Timing, VerifiedBy, risks
from lwcbench.report.tables.table import Table, pick

BUILD = ["target", "algorithm", "implementation", "optimization"]
CASE = {"name": "Build", "operation": "Operation", "message_bytes": "Message (B)"}
UNVERIFIED = (
    "A row that is verified by nothing has no vector of its lengths, and no second build agrees "
    "with it. Its output may be wrong."
)


def tables(results: Results) -> list[Table]:
    """A table that would be empty is left out."""
    return [*_failures(results), *_unverified(results), *_varying(results)]


def _unverified(results: Results) -> list[Table]:
    rows = results.ok[results.ok["verified_by"] == VerifiedBy.NOTHING]
    if rows.empty:
        return []
    cells = pick(rows.assign(name=rows[BUILD].agg(" ".join, axis="columns")), CASE)
    return [Table("Verified by nothing", cells, [f"{results.origin(rows)}.", UNVERIFIED])]


def _varying(results: Results) -> list[Table]:
    rows = results.ok[results.ok["timing"] == Timing.VARIES]
    if rows.empty:
        return []
    widest = rows.assign(spread=rows["cycles_max"] - rows["cycles_min"])
    widest = widest.sort_values("spread", ascending=False, kind="stable").drop_duplicates(BUILD)
    headings = CASE | {"cycles_min": "Least cycles", "cycles_max": "Most cycles"}
    names = tolerated.on(widest[BUILD].agg(" ".join, axis="columns"), widest)
    cells = pick(widest.assign(name=names).sort_index(), headings)
    note = "Each build's widest spread. Equal counts on a few inputs do not prove constant time."
    footer = [f"{results.origin(rows)}.", *tolerated.notes(rows), note]
    return [Table("Cycle count varies with the data", cells, footer)]


def _failures(results: Results) -> list[Table]:
    failed = results.metrics[results.metrics["status"] != Status.OK]
    rows = [
        [" ".join(map(str, key)), risks.shown_status(status, reason), reason]
        for *key, status, reason in failed[[*BUILD, "status", "reason"]].itertuples(index=False)
    ]
    cells = pd.DataFrame(rows, columns=["Build", "Status", "Reason"]).drop_duplicates()
    return [Table("Without figures", cells, [f"{results.origin(failed)}."])] if rows else []
