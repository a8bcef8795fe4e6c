"""What a study of several builds or lengths shows: fixed and marginal cost, and trade-offs."""

import pandas as pd

from lwcbench.analysis import speed
from lwcbench.analysis.results import Results, View
from lwcbench.model import GROUP_COLUMNS, KEY_COLUMNS

SERIES_COLUMNS = [column for column in KEY_COLUMNS if column != "message_bytes"]
SCALING_COLUMNS = [
    *SERIES_COLUMNS,
    "from_bytes", "to_bytes", "fixed_cycles", "cycles_per_byte", "compiler", "findings",
]  # fmt: skip
LINES = {"cycles": ("fixed_cycles", "cycles_per_byte"), "time_us": ("fixed_us", "us_per_byte")}


def scaling(ok: pd.DataFrame) -> pd.DataFrame:
    """The straight line through each build's two longest lengths, where it has two."""
    longest = ok.sort_values("message_bytes", kind="stable").groupby(SERIES_COLUMNS).tail(2)
    lines, cost = [], speed.column(ok, "cycles")
    for _, pair in longest.sort_index().groupby(SERIES_COLUMNS, sort=False):
        if len(pair) == 2:
            short, long = pair.sort_values("message_bytes").to_dict("records")
            span = {"from_bytes": short["message_bytes"], "to_bytes": long["message_bytes"]}
            slope = (long[cost] - short[cost]) / (span["to_bytes"] - span["from_bytes"])
            fixed = long[cost] - slope * span["to_bytes"]
            lines.append(long | span | dict(zip(LINES[cost], (fixed, slope), strict=True)))
    return pd.DataFrame(lines, columns=list(dict.fromkeys([*scaling_columns(ok), *ok.columns])))


def scaling_columns(ok: pd.DataFrame) -> list[str]:
    return list(dict.fromkeys([*SCALING_COLUMNS, *LINES[speed.column(ok, "cycles")]]))


def pareto_front(cycles: "pd.Series[float]", memory: "pd.Series[float]") -> "pd.Series[bool]":
    """For each build, whether no other is as good in both costs and better in one."""
    points = pd.DataFrame({"memory": memory, "cycles": cycles}, dtype=float)
    fastest = points.groupby("memory")["cycles"].min()
    unbeaten = fastest[fastest < fastest.cummin().shift(fill_value=float("inf"))]
    return cycles == memory.map(unbeaten)


def length_views(results: Results) -> list[View]:
    """A view for each target and operation at which some build has several lengths."""
    columns = [column for column in GROUP_COLUMNS if column != "message_bytes"]
    groups = results.ok.groupby(columns, sort=False)
    return [results.view(rows) for _, rows in groups if rows.duplicated(SERIES_COLUMNS).any()]
