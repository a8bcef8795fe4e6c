"""The tables of the verdicts and of the corrections."""

import pandas as pd

from lwcbench.analysis import energy_labels, tolerated
from lwcbench.analysis.results import Results
from lwcbench.claims.judge import source_columns, subject_rows
from lwcbench.claims.schema import ClaimsFile
from lwcbench.model.text import listed, number
from lwcbench.report.tables.table import Table

VERDICTS = ["reproduced", "not-reproduced", "not-testable"]


def tally(judged: pd.DataFrame) -> str:
    counts = (f"{(judged['verdict'] == v).sum()} {v.replace('-', ' ')}" for v in VERDICTS)
    return f"{len(judged)} claims: {', '.join(counts)}."


def _energy(file: ClaimsFile, results: Results) -> list[str]:
    """Which energy the claims are about, if it is not the supply's."""
    rows = subject_rows(file, results.metrics, list(file.subjects), {})
    is_claimed = any("energy_source" in source_columns(claim) for claim in file.claims)
    if not (is_claimed and energy_labels.is_not_the_supplys(rows)):
        return []
    name = energy_labels.name(rows).lower()
    return [" ".join([f"Our energy in these claims is the {name}.", *energy_labels.notes(rows)])]


def verdicts(file: ClaimsFile, judged: pd.DataFrame, results: Results) -> Table:
    tolerances = ", ".join(f"{basis} {100 * share:g} %" for basis, share in file.tolerances.items())
    errors = results.ok["cycle_error_percent"].dropna()
    footer = [
        f"{results.origin(results.metrics)}.",
        f"A gap counts when it is over the tolerance of its basis: {tolerances}.",
        *(
            f"For simulated cycles of the {results.chip(str(target))}, it is their error: "
            f"{listed((f'{percent:g} %' for percent in sorted(of_chip)), last='or')}."
            for target, of_chip in errors.groupby(results.ok["target"], sort=False)
        ),
        *filter(None, (chip.note for chip in results.chips.values())),
        *_energy(file, results),
        *file.notes,
    ]
    headings = {name: name.capitalize() for name in judged.columns} | {"measured": "Ours"}
    order = ["claim", "verdict", "basis", "published", "measured", "reason"]
    return Table(tally(judged), judged[order].rename(columns=headings), footer)


def corrections(file: ClaimsFile, steps: pd.DataFrame, results: Results) -> list[Table]:
    """One table, or none if no subject has a trace."""
    method = file.method
    if not method or steps.empty:
        return []
    subjects = subject_rows(file, results.metrics, list(file.subjects), {})
    rows = []
    for _, of_step in steps.groupby("step"):
        places = of_step["erank"].rank(method="min", ascending=False)
        pairs = zip(of_step["erank"], places, strict=True)
        name = of_step["correction"].iloc[0]
        rows.append([name, *(f"{number(erank)} ({number(place)})" for erank, place in pairs)])
    footer = [
        *(f"{origin}." for origin in steps["origin"].unique()),
        *tolerated.notes(subjects),
        "Each row adds one correction to the row above; the last is our method. The rows before "
        "it have the paper's sizes.",
        f"{method.description} {method.caveat_for(subjects['implementation'])}".strip(),
    ]
    names = list(steps["algorithm"].unique())
    cells = pd.DataFrame(rows, columns=["Step", *tolerated.on(names, subjects.loc[names])])
    return [Table(f"E-RANK per call (and place), from {method.name} to ours", cells, footer)]
