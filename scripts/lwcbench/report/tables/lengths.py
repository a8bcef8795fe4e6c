"""The tables of a sweep over message lengths."""

from lwcbench.analysis import ranking, speed, sweeps, tolerated
from lwcbench.analysis.results import Results, View
from lwcbench.model import PARAMETERS
from lwcbench.report.tables import brief
from lwcbench.report.tables.table import Table, pick


def costs(view: View) -> Table:
    headings = {
        "label": "Algorithm",
        "cycles_per_byte": "Cycles per further byte",
        "fixed_cycles": "Fixed cycles",
        "us_per_byte": "µs per further byte",
        "fixed_us": "Fixed µs",
        "from_bytes": "From (B)",
        "to_bytes": "To (B)",
    }
    note = (
        "From the line through the two longest lengths. The fixed cost is negative where the first "
        "bytes are cheaper than later ones."
    )
    if speed.lacks_cycles(view.rows):
        del headings["cycles_per_byte"], headings["fixed_cycles"]
    _, slope = sweeps.LINES[speed.column(view.rows, "cycles")]
    rows = sweeps.scaling(view.rows).sort_values(slope, kind="stable")
    return Table("Fixed cost and cost per byte", pick(rows, headings), [*view.footer, note], 4)


def changes(view: View) -> Table:
    ranked = ranking.every_group(view.rows, ["label"]).dropna(subset="place")
    places = ranked.pivot_table("place", "label", "message_bytes")
    moving = places[places.nunique(axis="columns") > 1].sort_values(list(places.columns))
    cells = moving.add_suffix(" B").rename_axis("Algorithm").reset_index()
    note = f"{len(places) - len(moving)} of {len(places)} builds keep their place and are left out."
    title = f"Places by {ranking.criterion_label(view.rows)} that change with the length"
    return Table(title, cells, [view.footer[0], *tolerated.notes(view.rows), note])


def tables(results: Results) -> list[Table]:
    found = []
    for view in sweeps.length_views(results):
        found += [brief.at_each_length(results, view), costs(view), changes(view)]
    return found


def for_a_paper(results: Results) -> list[Table]:
    """The costs alone. If there are several tables, their labels say which is which."""
    views = sweeps.length_views(results)
    found = [costs(view) for view in views]
    for table, view in zip(found, views, strict=True):
        key = view.rows.iloc[0][["target", "kind", "operation", *PARAMETERS[1:]]]
        table.label = "-".join(["scaling", *(map(str, key) if len(views) > 1 else [])])
    return found
