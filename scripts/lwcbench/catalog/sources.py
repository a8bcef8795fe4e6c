"""Finding the algorithms and their implementations, in firmware/ and in a study's `sources`."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from lwcbench.catalog import kinds
from lwcbench.catalog.algorithm import Algorithm
from lwcbench.catalog.datafiles import AlgorithmFile
from lwcbench.catalog.folders import subfolders
from lwcbench.catalog.implementation import Implementation
from lwcbench.model.errors import Problem
from lwcbench.model.paths import FIRMWARE
from lwcbench.model.validation import load


def _algorithm_folders(source: Path) -> Iterator[tuple[str, Path]]:
    seen = set()
    for parent, folders, _ in os.walk(source, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
        elif found := kinds.KINDS_BY_FOLDER.get(Path(parent).name):
            folders.clear()
            yield from ((kind, folder) for kind in found for folder in subfolders(Path(parent)))
        seen.add(real)


def _name(folder: Path) -> str:
    return re.sub(r"[^\w.+-]", "-", folder.name)


def _join(found: dict[str, Algorithm], kind: str, folder: Path) -> Algorithm:
    """The algorithm that has this folder's name or lists it as an alias, or else a new one."""
    for algorithm in found.values():
        names = map(str.lower, [algorithm.name, *algorithm.data.aliases])
        if algorithm.kind == kind and _name(folder).lower() in names:
            return algorithm
    path = folder / "algorithm.yaml"
    data = load(AlgorithmFile, path) if path.exists() else AlgorithmFile(title=folder.name)
    algorithm = Algorithm(kind, _name(folder), data)
    return found.setdefault(algorithm.key, algorithm)


def _add_source(found: dict[str, Algorithm], label: str, source: Path) -> int:
    """Add the implementations below `source`, and return how many there are."""
    count = 0
    for kind, folder in _algorithm_folders(source):
        for sub in subfolders(folder):
            algorithm = _join(found, kind, folder)
            name = f"{label}.{_name(sub)}" if label else _name(sub)
            if twin := algorithm.implementations.get(name):
                raise Problem(
                    f"{twin.folder} and {sub} would both be {name} of {algorithm.name}; "
                    "give them labels of their own in `sources`"
                )
            algorithm.implementations[name] = Implementation(name, sub, foreign=bool(label))
            if sub.name == "ref" and algorithm.data.vectors and not algorithm.reference:
                algorithm.reference = algorithm.implementations[name]
            count += 1
    return count


def algorithms(sources: Mapping[str, str] | None = None) -> dict[str, Algorithm]:
    """Our algorithms and those in the folders of `sources`, each under its `kind/name`."""
    found: dict[str, Algorithm] = {}
    _add_source(found, "", FIRMWARE)
    for label, name in (sources or {}).items():
        source = Path(name).expanduser().absolute()
        if not source.is_dir():
            raise Problem(f"config: sources: there is no folder {name}")
        if not _add_source(found, label, source):
            raise Problem(
                f"config: sources: {name} has no <kind>/<algorithm>/<implementation>/ below it, "
                f"where <kind> is one of: {', '.join(kinds.KINDS_BY_FOLDER)}"
            )
    return found
