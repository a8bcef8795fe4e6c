"""Telling which sources are test drivers, and which are only included by others."""

import re
from pathlib import Path

from lwcbench.build.elf import Linkage
from lwcbench.build.objects import Object
from lwcbench.catalog import directives
from lwcbench.catalog.folders import SOURCE_SUFFIXES


def has_main(source: Path) -> bool:
    return bool(re.search(r"\bmain\s*\(", directives.text_of(source)))


def _source_names_in(source: Path) -> list[Path]:
    """The sources that it includes, as the ends of their paths."""
    names = (Path(name.replace("\\", "/")) for name in directives.included_by(source))
    named = (name for name in names if name.suffix in SOURCE_SUFFIXES)
    return [Path(*(part for part in name.parts if part != "..")) for name in named]


def included(every: list[Path], by: list[Path]) -> set[Path]:
    """A hash.c may include old/hash.c, which is another file."""
    return {
        source
        for includer in by
        for name in _source_names_in(includer)
        for source in every
        if source != includer and source.absolute().parts[-len(name.parts) :] == name.parts
    }


def is_spare(found: Object, roots: list[str]) -> bool:
    """A program is a test driver, unless its own text has an entry point."""
    if "main" not in found.symbols[Linkage.STRONG]:
        return False
    return not any(map(found.defines, roots)) or bool(_source_names_in(found.unit.source))
