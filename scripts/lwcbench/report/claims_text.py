"""claims.md, which reads as well in an editor as on a page."""

import re
import textwrap

from lwcbench.report.tables import escape
from lwcbench.report.tables.table import Table

COLUMNS = 100
BOUND = "\N{NO-BREAK SPACE}"
_BEFORE_A_MARKER = re.compile(r" (?=[-+#=]|\d+[.)](\s|$))")
SECTIONS = {
    "not-reproduced": "Not reproduced",
    "reproduced": "Reproduced",
    "not-testable": "Not testable",
}


def _wrapped(text: str, lead: str = "", bold: bool = False) -> str:
    """A line must not start with what Markdown takes for a list or a heading, so such a word stays
    with the one before it."""
    escaped = _BEFORE_A_MARKER.sub(BOUND, escape.markdown(text))
    lines = textwrap.fill(
        f"**{escaped}**" if bold else escaped,
        COLUMNS,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )
    return lines.replace(BOUND, " ") + "\n"


def render(opening: list[str], verdicts: Table, corrections: list[Table], has_timer: bool) -> str:
    parts = ["# Claims\n", *map(_wrapped, opening)]
    if has_timer:
        parts.append("![What a timer that wraps reports](figures/wrap.png)\n")
    parts.append(_wrapped(f"{verdicts.title} {verdicts.footer[0]}"))

    for verdict, heading in SECTIONS.items():
        rows = verdicts.cells[verdicts.cells["Verdict"] == verdict]
        parts += [f"## {heading}\n"] if len(rows) else []
        for row in rows.to_dict("records"):
            facts = [f"{name}: {row[name]}" for name in ("Published", "Ours", "Basis") if row[name]]
            items = "".join(_wrapped(item, "- ") for item in [*facts, f"Why: {row['Reason']}"])
            parts += [_wrapped(row["Claim"], bold=True), items]

    for table in corrections:
        grid = Table(table.title, table.cells).markdown()
        parts += ["## Corrections\n", grid, _wrapped(" ".join(table.footer))]
    parts += ["## Notes\n", "".join(_wrapped(note, "- ") for note in verdicts.footer[1:])]
    return "\n".join(parts)
