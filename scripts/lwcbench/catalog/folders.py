"""Listing what a folder holds."""

import os
import re
from pathlib import Path

CODE_SUFFIXES = {".c", ".S", ".s", ".h"}
_FILE_NAME = re.compile(rb"""["</]([^"<>/\n]+)(?=[">])""")  # the end of "a/name" or of <a/name>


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


def code_among(files: list[Path]) -> list[Path]:
    """The sources and headers, and any other file that they name, such as an included table.

    The rest, which may be thousands of documents or test data, cannot change a build.
    """
    code: set[Path] = set()
    found = {file for file in files if file.suffix in CODE_SUFFIXES}
    while found:
        code |= found
        names = {
            os.fsdecode(name) for file in found for name in _FILE_NAME.findall(file.read_bytes())
        }
        found = {file for file in files if file.name in names} - code
    return [file for file in files if file in code]


def subfolders(folder: Path) -> list[Path]:
    return sorted(sub for sub in folder.iterdir() if sub.is_dir() and not sub.name.startswith("."))
