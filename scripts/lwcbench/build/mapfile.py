"""The input sections that a GNU ld map file lists."""

import itertools
import re
from typing import NamedTuple

MEMORY_MAP = "Linker script and memory map"
PADDING = "*fill*"

# ld moves the numbers to a line of their own when the name is long.
_ENTRY = re.compile(
    r"^(?P<output>\.\S+)(\s+0x(?P<start>[0-9a-f]+) +0x(?P<total>[0-9a-f]+))?"
    r"|^ (?P<name>[.\w]\S*|\*fill\*)\s+0x(?P<at>[0-9a-f]+) +0x(?P<size>[0-9a-f]+)(?P<origin>.*)",
    re.MULTILINE,
)


class Section(NamedTuple):
    output: str  # the output section that it went into
    name: str
    size: int
    origin: str  # the object, as `file.o` or `library.a(member.o)`


def sections(text: str) -> list[Section]:
    """The sections that take room. Those that the linker has discarded are left out."""
    found, output, end = [], "", 0
    entries = list(_ENTRY.finditer(text.partition(MEMORY_MAP)[2]))
    for entry, following in itertools.zip_longest(entries, entries[1:]):
        if entry["output"]:
            output = entry["output"]
            end = int(entry["start"] or "0", 16) + int(entry["total"] or "0", 16)
            continue
        # A constant that was merged into an equal one keeps its size in the map, but has no room.
        next_start = int(following["at"], 16) if following and following["at"] else end
        if (size := int(entry["size"], 16)) and int(entry["at"], 16) != next_start:
            origin = entry["origin"].strip().rpartition("/")[2]
            found.append(Section(output, entry["name"], size, origin))
    return found
