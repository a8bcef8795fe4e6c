"""The expected results in results/reference/: where they are, and writing them.

The folder itself holds those of one compiler, and a subfolder those of each further compiler.
"""

import re
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

from lwcbench.analysis.provenance import Provenance
from lwcbench.model import KEY_COLUMNS, BenchPaths, Record
from lwcbench.model.result_paths import REFERENCE

FOLDER, README = REFERENCE, Path("README.md")  # in the working folder
# The tables that are compared, each with the columns that name a row.
COMPARED = {
    "metrics.csv": KEY_COLUMNS,
    "erank.csv": KEY_COLUMNS,
    "claims.csv": ["claim"],
    "corrections.csv": ["correction", "algorithm"],
}
SHOWN = [
    "erank.md", "claims.md", "structure.md", "recommendations.md", "figures/erank.png",
    "figures/wrap.png",
]  # fmt: skip
CONDITIONS = "conditions.json"
README_TABLE = re.compile(r"(?<=<!-- erank -->\n).*(?=<!-- /erank -->)", re.DOTALL)


class Conditions(Record):
    """What decides the numbers. The commit is left out, because it cannot hold its own hash."""

    compilers: list[str]
    config: dict[str, object]
    images: dict[str, str | None]


def conditions_of(run: Path) -> Conditions:
    provenance = Provenance.read(BenchPaths(run).provenance)
    return Conditions(
        compilers=provenance.compilers,
        config=provenance.config.model_dump(exclude={"study"}),
        images={build: entry.image_sha256 for build, entry in provenance.builds.items()},
    )


def stored(folder: Path) -> dict[Path, Conditions]:
    """Each set of expected results, with the main one first."""
    files = [*folder.glob(CONDITIONS), *sorted(folder.glob(f"*/{CONDITIONS}"))]
    return {file.parent: Conditions.read(file) for file in files}


def _fill(folder: Path, run: Path, names: list[str]) -> None:
    """A study without claims has no corrections, so an earlier study's must not stay."""
    for name in names:
        (folder / name).unlink(missing_ok=True)
        if (run / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(run / name, folder / name)
    conditions_of(run).write(folder / CONDITIONS)


def _readme_with(table: Path) -> bytes | None:
    """The README with this table between its marks, if there is a README that has them."""
    text = README.read_text("utf-8", "surrogateescape") if README.is_file() else ""
    edited, count = README_TABLE.subn(lambda _: table.read_text(encoding="utf-8"), text)
    return edited.encode("utf-8", "surrogateescape") if count else None


def write(run: Path) -> Path:
    """Make a run the expected results for its compiler, and return their folder.

    Everything is prepared in a scratch folder and then only renamed, so a failure changes nothing.
    """
    compilers, main = conditions_of(run).compilers, stored(FOLDER).get(FOLDER)
    is_main = main is None or bool(set(compilers) & set(main.compilers))
    subfolder = "" if is_main else re.sub(r"[^\w.]+", "-", " ".join(compilers))

    with tempfile.TemporaryDirectory(dir=FOLDER.parent, prefix=".reference-") as scratch:
        new, old, readme = (Path(scratch, name) for name in ("new", "old", README.name))
        if FOLDER.exists():
            shutil.copytree(FOLDER, new)
        _fill(new / subfolder, run, [*COMPARED, *SHOWN] if is_main else [*COMPARED])
        if is_main and (text := _readme_with(BenchPaths(run).table("erank", ".md"))):
            readme.write_bytes(text)

        renames = [(FOLDER, old), (new, FOLDER), (readme, README)]
        _rename_all([(source, to) for source, to in renames if source.exists()])
    return FOLDER / subfolder


def _rename_all(renames: list[tuple[Path, Path]]) -> None:
    """If one fails, those before it are undone."""
    with ExitStack() as undo:
        for source, to in renames:
            source.rename(to)
            undo.callback(to.rename, source)
        undo.pop_all()
