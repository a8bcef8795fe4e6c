"""Reading YAML, after a look at its outline: a few lines of aliases can stand for gigabytes."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from lwcbench.errors import Problem
from lwcbench.model.text import one_line

MOST_BYTES, MOST_LEVELS = 1_000_000, 32
MOST_REPEATED = 250_000  # characters that all aliases together may stand for
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Extent(NamedTuple):
    """Of a value whose aliases are written out. Each value in it counts as a character too."""

    characters: int
    levels: int

    def holding(self, part: "Extent") -> "Extent":
        return Extent(self.characters + part.characters, max(self.levels, part.levels + 1))


def too_deep(where: object) -> Problem:
    return Problem(f"{where} nests lists and mappings over {MOST_LEVELS} deep, which is the limit")


def require_modest(events: Iterable[yaml.Event], where: object) -> None:
    """It stops at the first event that is over a limit, and writes no alias out."""
    named: dict[str | None, Extent] = {}
    anchors: list[str | None] = []  # of the lists and mappings that are open
    extents, repeated = [Extent(0, 0)], 0  # the whole text's, and then theirs
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            anchors.append(event.anchor)
            extents.append(Extent(1, 1))
            if len(anchors) > MOST_LEVELS:
                raise too_deep(where)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            value = named[anchors.pop()] = extents.pop()
        elif isinstance(event, yaml.ScalarEvent):
            value = named[event.anchor] = Extent(1 + len(event.value), 0)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor in anchors:
                raise Problem(f"{where} has the alias *{event.anchor} inside its own anchor")
            value = named.get(event.anchor, Extent(0, 0))  # the loader reports an unknown one
            repeated += value.characters
        else:
            continue
        if repeated > MOST_REPEATED:
            raise Problem(
                f"{where} has aliases that repeat over {MOST_REPEATED:,} characters, which is the "
                "limit; use fewer aliases inside anchors"
            )
        if len(anchors) + value.levels > MOST_LEVELS:
            raise too_deep(where)
        extents[-1] = extents[-1].holding(value)


def content_of(path: Path, most_bytes: int = MOST_BYTES) -> bytes:
    with path.open("rb") as file:
        content = file.read(most_bytes + 1)
    if len(content) > most_bytes:
        raise Problem(f"{path} is over the limit of {most_bytes:,} bytes")
    return content


def parse(text: str | bytes, where: object) -> Any:
    try:
        require_modest(yaml.parse(text, LOADER), where)
        return yaml.load(text, LOADER)
    # PyYAML lets all but the first through, for values such as 2024-13-01 and `!!bool maybe`.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, ArithmeticError) as error:
        cause = re.sub(r'in "<\w+ string>",', "at", one_line(str(error)))
        raise Problem(f"{where} is not valid YAML: {cause}") from None
