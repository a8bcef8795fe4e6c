"""The parts of PQClean or pqm4 that an implementation in it relies on."""

import re
from pathlib import Path

from lwcbench.catalog import directives, folders
from lwcbench.catalog.implementation import Implementation

COMMON_FOLDERS = ["common", "mupq/common"]  # in pqm4, the first has assembly for C in the second
_OF_THEIR_BOARDS = ("hal", "randombytes")  # the harness takes the place of these sources


def prefix(implementation: Implementation) -> str:
    """What PQClean puts before the names of an implementation's macros and functions."""
    apis = [file for file in implementation.files if file.name == "api.h"]
    text = directives.text_of(apis[0]) if apis else ""
    found = set(re.findall(r"#\s*define\s+(\w*)CRYPTO_PUBLICKEYBYTES\b", text))
    return found.pop() if len(found) == 1 else ""


def _sources_of(header: Path, commons: list[Path]) -> list[Path]:
    """Those whose names start with the header's. One hides its namesakes in later folders."""
    found: list[Path] = []
    for folder in [] if header.stem in _OF_THEIR_BOARDS else commons:
        hidden = {source.stem for source in found}
        own = [source for source in folders.sources_in(folder) if source.stem not in hidden]
        found += [source for source in own if source.stem.startswith(header.stem)]
    return found


def shared_files(implementation: Implementation) -> list[Path]:
    """The tree's common headers that it includes, their sources, and theirs in turn."""
    home = implementation.home
    if not home or implementation.checksum_file:
        return []
    commons = [folder for name in COMMON_FOLDERS if (folder := home.parents[1] / name).is_dir()]
    seen, found = {file.name for file in implementation.files}, list[Path]()
    waiting = sorted(implementation.includes) if commons else []
    while waiting:
        name = waiting.pop(0)
        headers = [folder / name for folder in commons if (folder / name).is_file()]
        if headers and name not in seen and "/" not in name:
            seen.add(name)
            files = [headers[0], *_sources_of(headers[0], commons)]
            found += map(implementation.readable, files)
            waiting += [name for file in files for name in directives.included_by(file)]
    return list(dict.fromkeys(found))
