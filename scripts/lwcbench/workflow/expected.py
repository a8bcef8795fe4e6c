"""The expected results in results/reference/: writing them, and comparing a run with them."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from lwcbench.analysis.provenance import Provenance
from lwcbench.model.errors import Problem
from lwcbench.model.keys import KEY_COLUMNS
from lwcbench.model.paths import ROOT
from lwcbench.model.records import Record

FOLDER, README = ROOT / "results/reference", ROOT / "README.md"
# The tables that are compared, each with the columns that name a row.
COMPARED = {
    "metrics.csv": KEY_COLUMNS,
    "erank.csv": KEY_COLUMNS,
    "claims.csv": ["claim"],
    "corrections.csv": ["correction", "algorithm"],
}
COPIED = [*COMPARED, "erank.md", "claims.md", "structure.md", "recommendations.md"]
FIGURES = ["figures/erank.png", "figures/wrap.png"]
TOLERANCE = 1e-9  # for the last digits of another machine's maths library
MOST_LINES = 12
_README_TABLE = re.compile(r"(?<=<!-- erank -->\n).*(?=<!-- /erank -->)", re.DOTALL)


class Conditions(Record):
    """What decides the numbers. The commit is left out, because it cannot hold its own hash."""

    compilers: list[str]
    config: dict[str, object]
    images: dict[str, str | None]


def _conditions(run: Path) -> Conditions:
    provenance = Provenance.read(run / "provenance.json")
    return Conditions(
        compilers=provenance.compilers,
        config=provenance.config.model_dump(exclude={"study"}),
        images={build: entry.image_sha256 for build, entry in provenance.builds.items()},
    )


def write(run: Path) -> None:
    if not README.exists():
        raise Problem("the expected results can be written only in a checkout")
    (FOLDER / "figures").mkdir(parents=True, exist_ok=True)
    for name in COPIED + FIGURES:
        shutil.copyfile(run / name, FOLDER / name)
    _conditions(run).write(FOLDER / "conditions.json")
    table = (FOLDER / "erank.md").read_text(encoding="utf-8")
    readme = README.read_text(encoding="utf-8")
    README.write_text(_README_TABLE.sub(lambda _: table, readme), encoding="utf-8")


def _same(found: str, expected: str) -> bool:
    try:
        return abs(float(found) - float(expected)) <= TOLERANCE * abs(float(expected))
    except ValueError:
        return found == expected


def _rows(path: Path, key: list[str]) -> dict[str, dict[str, str]]:
    rows = pd.read_csv(path, dtype=str, keep_default_na=False).to_dict("records")
    return {
        " ".join(row[name] for name in key): {str(k): v for k, v in row.items()} for row in rows
    }


def _differences(run: Path, name: str) -> Iterator[str]:
    if not (run / name).exists():
        yield f"{name}: the run has no such table"
        return
    found, expected = (_rows(folder / name, COMPARED[name]) for folder in (run, FOLDER))
    yield from (f"{name}: {key}: not in the reference" for key in found if key not in expected)
    for key, row in expected.items():
        if key not in found:
            yield f"{name}: {key}: not in the run"
            continue
        for column, value in row.items():
            if not _same(ours := found[key].get(column, "nothing"), value):
                yield f"{name}: {key}: {column} is {ours}, expected {value}"


def _explanations(run: Path) -> list[str]:
    found = _conditions(run)
    expected = Conditions.read(FOLDER / "conditions.json")
    causes = [
        f"The config has {key}={value}, the reference {key}={expected.config[key]}."
        for key, value in found.config.items()
        if expected.config.get(key, value) != value
    ]
    changed = [b for b, image in expected.images.items() if found.images.get(b, image) != image]
    if found.compilers != expected.compilers:
        ours, theirs = (", ".join(side.compilers) for side in (found, expected))
        causes.append(
            f"The compiler is {ours}, the reference's {theirs}: cycles and sizes follow it."
        )
    elif changed:
        causes.append(
            f"The compiler's version is the same but the image is not, for {', '.join(changed)}: "
            "the firmware's sources, the flags or the C library have changed."
        )
    return causes or [
        "Config, compiler and images are the same, so the simulator or the analysis has changed."
    ]


def check(run: Path) -> str:
    """Raises unless the run and the README agree with the reference."""
    if missing := [name for name in [*COPIED, "conditions.json"] if not (FOLDER / name).exists()]:
        raise Problem(f"{FOLDER / missing[0]} is missing; run: git checkout results/reference")

    if lines := [line for name in COMPARED for line in _differences(run, name)]:
        more = [f"and {len(lines) - MOST_LINES} more"] if len(lines) > MOST_LINES else []
        report = [*_explanations(run), "", *lines[:MOST_LINES], *more]
        raise Problem("\n".join([f"{run} differs from the expected results.", *report]))
    if README.exists():
        shown = _README_TABLE.search(README.read_text(encoding="utf-8"))
        if not shown or shown[0] != (FOLDER / "erank.md").read_text(encoding="utf-8"):
            raise Problem("the README's table is out of date; run the `reference` target")
    return f"{run} agrees with the expected results in {', '.join(COMPARED)}."
