"""Listing what a folder holds."""

import os
from pathlib import Path


def files_below(folder: Path) -> list[Path]:
    """The files that a compiler could read, the top ones first.

    Hidden files, editors' leftovers and our own data files are left out.
    """
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if not name.startswith((".", "#")) and not name.endswith(("~", ".yaml")):
                found.append(Path(parent, name))
    return [file for file in found if file.is_file()]


def subfolders(folder: Path) -> list[Path]:
    return sorted(sub for sub in folder.iterdir() if sub.is_dir() and not sub.name.startswith("."))
