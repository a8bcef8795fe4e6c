"""Listing what a folder holds."""

import fnmatch
import itertools
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from lwcbench.model import result_paths

CXX_SUFFIXES = {".cpp", ".cc", ".cxx"}
ASSEMBLY_SUFFIXES = {".S", ".s"}
SOURCE_SUFFIXES = {".c", *ASSEMBLY_SUFFIXES, *CXX_SUFFIXES}
CODE_SUFFIXES = {*SOURCE_SUFFIXES, ".h", ".hpp", ".hh"}
LIBRARY_SUFFIXES = {".a", ".o", ".obj"}  # CMake takes the last for a chip without a system


def _is_leftover(name: str) -> bool:
    return name.startswith((".", "#")) or name.endswith("~") or name == "__MACOSX"


def _is_passed_over(folder: Path) -> bool:
    """A study may run inside its source, and its results hold the code that we have written."""
    return _is_leftover(folder.name) or result_paths.is_root(folder)


def files_below(folder: Path, skip: Callable[[Path], bool] = lambda _: False) -> list[Path]:
    """The files that a compiler could read, the top ones first.

    Hidden files, editors' leftovers, our data files and results, and whatever `skip` names are left
    out.
    """
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        below = (Path(parent, name) for name in sorted(folders))
        folders[:] = [sub.name for sub in below if not _is_passed_over(sub) and not skip(sub)]
        files = (Path(parent, n) for n in sorted(names) if not _is_leftover(n))
        found += [file for file in files if file.suffix != ".yaml" and not skip(file)]
    return [file for file in found if file.is_file()]


def subfolders(folder: Path) -> list[Path]:
    return sorted(sub for sub in folder.iterdir() if sub.is_dir() and not _is_passed_over(sub))


def sources_in(folder: Path) -> list[Path]:
    """The sources in this folder itself."""
    files = (file for file in sorted(folder.iterdir()) if not _is_leftover(file.name))
    return [file for file in files if file.suffix in SOURCE_SUFFIXES and file.is_file()]


def walk(top: Path, stop_at: Callable[[Path], bool] = lambda _: False) -> Iterator[Path]:
    """`top` and each folder below it once, also through links, but none below a `stop_at`."""
    seen = set()
    for parent, folders, _ in os.walk(top, followlinks=True):
        real = os.path.realpath(parent)
        folders[:] = sorted(name for name in folders if not _is_passed_over(Path(parent, name)))
        if real in seen or stop_at(Path(parent)):
            folders.clear()
        if real not in seen:
            seen.add(real)
            yield Path(parent)


def matches(path: Path, patterns: Sequence[str]) -> bool:
    """Whether a pattern fits a part of the path, as `*.c`, `old/*.c` and `lib` fit lib/old/a.c."""
    spans = itertools.combinations(range(len(path.parts) + 1), 2)
    pieces = ["/".join(path.parts[start:stop]) for start, stop in spans]
    cleaned = (pattern.removeprefix("./").removeprefix("**/").rstrip("/") for pattern in patterns)
    return any(fnmatch.filter(pieces, pattern) for pattern in cleaned)
