"""Digests of content."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def of_text(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogateescape")).hexdigest()


def of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def of_folder(folder: Path) -> str:
    files = sorted(file for file in folder.rglob("[!.]*") if file.is_file())
    return of_text(f"{file.relative_to(folder)} {of_file(file)}" for file in files)
