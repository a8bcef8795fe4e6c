"""Digests of content. One of them stands in a rule for a long list of files."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from lwcbench.model.paths import short


def of_text(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogateescape")).hexdigest()


def of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def of_folder(folder: Path) -> str:
    files = sorted(file for file in folder.rglob("[!.]*") if file.is_file())
    return of_text(f"{file.relative_to(folder)} {of_file(file)}" for file in files)


_as_planned = cache(of_file)  # a source is read once in a run, before anything is compiled


def of_sources(files: Iterable[Path]) -> str:
    """One digest of the files' names and contents."""
    return of_text(f"{short(file)} {_as_planned(file)}" for file in files)
