"""The input sections that a GNU ld map file lists."""

import re
from typing import NamedTuple

MEMORY_MAP = "Linker script and memory map"
PADDING = "*fill*"

# ld moves the numbers to a line of their own when the name is long.
_ENTRY = re.compile(
    r"^(?P<output>\.\S+)"
    r"|^ (?P<name>[.\w]\S*|\*fill\*)\s+0x[0-9a-f]+ +0x(?P<size>[0-9a-f]+)(?P<origin>.*)",
    re.MULTILINE,
)


class Section(NamedTuple):
    output: str  # the output section that it went into
    name: str
    size: int
    origin: str  # the object, as `file.o` or `library.a(member.o)`


def sections(text: str) -> list[Section]:
    """The sections that take room. Those that the linker has discarded are left out."""
    found, output = [], ""
    for entry in _ENTRY.finditer(text.partition(MEMORY_MAP)[2]):
        if entry["output"]:
            output = entry["output"]
        elif size := int(entry["size"], 16):
            origin = entry["origin"].strip().rpartition("/")[2]
            found.append(Section(output, entry["name"], size, origin))
    return found
