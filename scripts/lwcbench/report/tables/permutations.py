"""The table of the hashes' permutations, measured alone."""

from lwcbench import kinds
from lwcbench.analysis import speed
from lwcbench.analysis.results import StudyResults
from lwcbench.model import Build
from lwcbench.model.metric import labels
from lwcbench.report.tables.table import Table, pick


def tables(results: StudyResults) -> list[Table]:
    """One table, or none if the study measures no permutation."""
    ok, build = results.ok, list(Build._fields)
    length = results.study.config.message_bytes[0]
    is_part = ok["operation"].isin(kinds.PARTS)
    if (alone := ok[is_part]).empty:
        return []
    view = results.view(alone)
    hashes = ok[~is_part & (ok["message_bytes"] == length)].set_index(build)
    cost = speed.column(ok, "cycles")
    rows = view.rows.join(hashes[[cost, "overhead_cycles"]].add_prefix("hash_"), on=build)
    headings = {
        "chip": "Chip",
        "label": "Algorithm",
        **labels("instructions", cost),
        f"hash_{cost}": f"Hash of {length} B",
        "hash_overhead_cycles": "Its overhead",
    }
    cells = pick(rows.assign(chip=rows["target"].map(results.chip)), headings)
    note = (
        "The permutation alone loads and stores its state. The overhead is the hash's cycles in "
        "functions that the permutation does not run, so it omits a routine that both call."
    )
    return [Table("Permutations", cells, [*view.footer, note])]
