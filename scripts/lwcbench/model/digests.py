"""Digests of content."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

PIECE_BYTES = 1 << 16


def of_text(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogateescape")).hexdigest()


def of_file(path: Path | str) -> str:
    """hashlib.file_digest() would spend longer on clearing its buffer than on most of our files."""
    digest = hashlib.sha256()
    with open(path, "rb", buffering=0) as file:
        while piece := file.read(PIECE_BYTES):
            digest.update(piece)
    return digest.hexdigest()


def of_folder(folder: Path) -> str:
    files = sorted(file for file in folder.rglob("[!.]*") if file.is_file())
    return of_text(f"{file.relative_to(folder)} {of_file(file)}" for file in files)
