"""What can be read off C and assembly without compiling it."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lwcbench.catalog.folders import CODE_SUFFIXES
from lwcbench.model import reads

STANDARD_HEADERS = {
    "assert.h", "ctype.h", "errno.h", "float.h", "inttypes.h", "limits.h", "math.h", "stdarg.h",
    "stdbool.h", "stddef.h", "stdint.h", "stdio.h", "stdlib.h", "string.h", "time.h",
}  # fmt: skip
_COMMENT = re.compile(r"""("(?:\\.|[^"\\\n])*")|/\*.*?\*/|//[^\n]*""", re.DOTALL)
_INCLUDE = re.compile(r"""^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]""", re.MULTILINE)
_FILE_NAME = re.compile(r"""["</\\]([^"<>/\\\n]+)(?=[">])""")  # the end of "a/name" or <a/name>
_PARAMETERS_AND_BODY = r"\s*\((?:[^(){};]|\([^()]*\))*\)\s*\{"


def text_of(file: Path) -> str:
    """The code without its comments."""
    reads.note([file])
    text = file.read_text("utf-8-sig", "surrogateescape")
    return _COMMENT.sub(lambda found: found[1] or " ", text)


def included_by(file: Path) -> list[str]:
    """The names in its #include lines, as they are written."""
    return _INCLUDE.findall(text_of(file))


def tested_by(file: Path) -> list[str]:
    """The headers of which it asks whether they exist."""
    names = re.findall(rb"""__has_include\w*\s*\(\s*["<]([^">\n\0]+)""", file.read_bytes())
    return list(map(os.fsdecode, names))


def defines(text: str, function: str) -> bool:
    """Whether this C has the function's body, or this assembly its label."""
    pattern = rf"\b{function}{_PARAMETERS_AND_BODY}|^\s*{function}:"
    return function in text and bool(re.search(pattern, text, re.MULTILINE))


def parameters(text: str, function: str) -> list[str]:
    """Those of the function's definition in this C, if it has one."""
    found = re.search(rf"\b{function}\s*\(([^(){{}};#]*)\)\s*\{{", text)
    return [" ".join(each.split()) for each in found[1].split(",")] if found else []


def sizes_in(texts: Iterable[str]) -> dict[str, int]:
    """The macros such as CRYPTO_KEYBYTES that are defined as plain numbers."""
    stated = re.findall(r"#\s*define\s+(CRYPTO_\w+)\s+\(?(\d+)", "\n".join(texts))
    return {name: int(size) for name, size in stated}


def declares_a_class(text: str) -> bool:
    return bool(re.search(r"^\s*(class|namespace|template)\b", text, re.MULTILINE))


def reached_from(starts: Iterable[Path], files: Sequence[Path]) -> list[Path]:
    """The `starts`, and those of the `files` that they name, directly or through each other."""
    reached: set[Path] = set()
    found = set(starts)
    while found:
        reached |= found
        names = {name.lower() for file in found for name in _FILE_NAME.findall(text_of(file))}
        found = {file for file in files if file.name.lower() in names} - reached
    return [file for file in files if file in reached]


def code_among(files: Sequence[Path]) -> list[Path]:
    """The sources and headers, and any other file that they name, such as an included table.

    The rest, which may be thousands of documents or test data, cannot change a build.
    """
    return reached_from((file for file in files if file.suffix in CODE_SUFFIXES), files)


class Lookup(NamedTuple):
    """What the compiler needs in order to find every header."""

    folders: list[Path]  # from which names such as <sha.h> and <lib/sha.h> start
    misspelt: dict[str, Path]  # the names that only Windows or macOS would find


def lookup(names: Iterable[str], files: Sequence[Path]) -> Lookup:
    by_name: dict[str, list[Path]] = {}
    for file in files:
        by_name.setdefault(file.name.lower(), []).append(file)

    folders, misspelt = [], {}
    for name in sorted(set(names) - STANDARD_HEADERS):
        path = PurePosixPath(name.replace("\\", "/"))
        if path.is_absolute():
            continue
        end = "/" + "/".join(part for part in path.parts if part != "..")
        namesakes = by_name.get(path.name.lower(), [])
        alike = [file for file in namesakes if str(file).lower().endswith(end.lower())]
        exact = [file for file in alike if str(file).endswith(end) and "\\" not in name]
        if exact:
            folders.append(Path(str(exact[0]).removesuffix(end)))
        elif alike:
            misspelt[name] = alike[0]
    return Lookup(list(dict.fromkeys(folders)), misspelt)
