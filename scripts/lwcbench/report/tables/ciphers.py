"""The tables of the cipher comparisons."""

from lwcbench.analysis import ciphers, speed
from lwcbench.analysis.results import StudyResults, View
from lwcbench.model.metric import labels
from lwcbench.report.tables.table import Table, pick

COLUMNS = [
    "throughput_kbps", "operations_per_second", "cycles_per_block", "setup_cycles", "rom_bytes",
    "ram_bytes", "energy_uj_per_byte", "erank_throughput", "rank_metric", "percent_of_baseline",
    "score",
]  # fmt: skip


def table(view: View, baseline: str) -> Table:
    headings = {"label": "Algorithm"} | labels(*(speed.column(view.rows, c) for c in COLUMNS))
    headings["percent_of_baseline"] = headings["percent_of_baseline"].format(baseline=baseline)
    if view.rows["energy_nj"].notna().any():
        del headings["rank_metric"]
        title = "Ciphers by E-RANK per byte"
        notes = [
            "E-RANK per byte = bytes per second / ((ROM + 2 x RAM) x µJ per byte). "
            "Set-up is not in the speed.",
            "The percentage is of the time per byte. "
            "The score adds the places in ROM, speed and energy.",
        ]
    else:
        title, notes = "Ciphers by RANK", ["The percentage is of the time per byte."]

    rows = view.rows.sort_values(["erank_throughput", "rank_metric"], ascending=False)
    cells = pick(rows, headings).dropna(axis="columns", how="all")
    return Table(title, cells, [*view.footer, *notes])


def tables(results: StudyResults) -> list[Table]:
    return [table(view, ciphers.baseline_title(results)) for view in ciphers.views(results)]
