"""Whether a run agrees with the expected results.

With a compiler whose results are stored, every number must be the same. With any other, cycles
and sizes differ, so only the order of the builds and the verdicts must.
"""

import itertools
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from lwcbench.analysis.reference import storing
from lwcbench.analysis.reference.storing import COMPARED, Conditions
from lwcbench.errors import Problem
from lwcbench.model import GROUP_COLUMNS, ROOT, BenchPaths, migrations
from lwcbench.model.keys import CHUNK

TOLERANCE = 1e-9  # for the last digits of another machine's maths library
TIE = 1.1  # builds whose expected scores are within this factor may change places
MOST_LINES = 12
Rows = dict[str, dict[str, str]]  # by the words that name a row


def _same(found: str, wanted: str) -> bool:
    try:
        return abs(float(found) - float(wanted)) <= TOLERANCE * abs(float(wanted))
    except ValueError:
        return found == wanted


def _name(row: dict[str, str], columns: list[str]) -> str:
    return " ".join(row[column] for column in columns if (column, row[column]) != (CHUNK, "0"))


def _rows(folder: Path, name: str) -> Rows:
    """A table that is absent has no rows."""
    if not (folder / name).exists():
        return {}
    rows = pd.read_csv(folder / name, dtype=str, keep_default_na=False).to_dict("records")
    cells = [migrations.of_row({str(k): v for k, v in row.items()}) for row in rows]
    return {_name(row, COMPARED[name]): row for row in cells}


def _differences(run: Path, folder: Path, name: str, only: str | None = None) -> Iterator[str]:
    """Between the two tables of this name, in every column or in `only` one."""
    found, wanted = _rows(run, name), _rows(folder, name)
    yield from (f"{name}: {key}: not in the reference" for key in found if key not in wanted)
    for key, row in wanted.items():
        if key not in found:
            yield f"{name}: {key}: not in the run"
            continue
        for column in [only] if only else row:
            if not _same(ours := found[key].get(column, "nothing"), row[column]):
                yield f"{name}: {key}: {column} is {ours}, expected {row[column]}"


def _score(row: dict[str, str]) -> float:
    return float(row["erank"] or row["rank_metric"] or "nan")


def _swaps(run: Path, folder: Path) -> Iterator[str]:
    found, wanted = _rows(run, "erank.csv"), _rows(folder, "erank.csv")
    for ahead, behind in itertools.permutations([key for key in wanted if key in found], 2):
        rivals = all(wanted[ahead][name] == wanted[behind][name] for name in GROUP_COLUMNS)
        clearly_ahead = rivals and _score(wanted[ahead]) > TIE * _score(wanted[behind])
        if clearly_ahead and _score(found[ahead]) <= _score(found[behind]):
            yield f"erank.csv: {ahead} is no longer ahead of {behind}"


def _differences_in_outcome(run: Path, folder: Path) -> list[str]:
    return [
        *_differences(run, folder, "metrics.csv", only="status"),
        *_swaps(run, folder),
        *_differences(run, folder, "claims.csv", only="verdict"),
    ]


def _explanations(found: Conditions, wanted: Conditions) -> list[str]:
    causes = [
        f"The config has {key}={value}, the reference {key}={wanted.config[key]}."
        for key, value in found.config.items()
        if wanted.config.get(key, value) != value
    ]
    changed = [b for b, image in wanted.images.items() if found.images.get(b, image) != image]
    if found.compilers != wanted.compilers:
        ours, theirs = (", ".join(side.compilers) for side in (found, wanted))
        causes.append(
            f"The compiler is {ours}, the reference's {theirs}, so only the order and the "
            "verdicts were compared."
        )
    elif changed:
        causes.append(
            f"The compiler's version is the same but the image is not, for {', '.join(changed)}: "
            "the firmware's sources, the flags or the C library have changed."
        )
    return causes or [
        "Config, compiler and images are the same, so the simulator or the analysis has changed."
    ]


def _disagreement(run: Path, explanations: list[str], lines: list[str]) -> Problem:
    report = [f"{run} differs from the expected results.", *explanations, "", *lines[:MOST_LINES]]
    if len(lines) > MOST_LINES:
        report.append(f"and {len(lines) - MOST_LINES} more")
    return Problem("\n".join(report))


def _check_readme() -> None:
    table, readme = BenchPaths(storing.FOLDER).table("erank", ".md"), storing.README
    if table.exists() and readme.is_file():
        shown = storing.README_TABLE.search(readme.read_text("utf-8", "replace"))
        if shown and shown[0] != table.read_text(encoding="utf-8"):
            raise Problem("the README's table is out of date; run the `reference` target")


def check(run: Path) -> str:
    """Say how the run agrees with the working folder's expected results, or else with ours."""
    sets = storing.stored(storing.FOLDER) or storing.stored(ROOT / storing.FOLDER)
    if not sets:
        raise Problem(f"{ROOT / storing.FOLDER} is missing; run: git checkout {storing.FOLDER}")
    found = storing.conditions_of(run)

    for folder, wanted in sets.items():
        if wanted.compilers == found.compilers:
            if lines := [line for name in COMPARED for line in _differences(run, folder, name)]:
                raise _disagreement(run, _explanations(found, wanted), lines)
            _check_readme()
            tables = ", ".join(name for name in COMPARED if (run / name).exists())
            return f"{run} agrees with the expected results in {tables}."

    outcomes = {folder: _differences_in_outcome(run, folder) for folder in sets}
    closest = min(outcomes, key=lambda folder: len(outcomes[folder]))
    if outcomes[closest]:
        raise _disagreement(run, _explanations(found, sets[closest]), outcomes[closest])
    return (
        f"{run} agrees with the expected results in the order of the builds and in the verdicts. "
        f"The numbers were not compared, because the compiler is {', '.join(found.compilers)} and "
        f"the expected results are those of {', '.join(sets[closest].compilers)}."
    )
