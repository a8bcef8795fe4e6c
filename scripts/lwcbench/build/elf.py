"""The sections and symbols of ELF files."""

import struct
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

UNDEFINED, COMMON = 0, 0xFFF2  # in place of a section's number
# An Elf32_Sym without its two bytes of flags. pyelftools needs 30 times as long to unpack one.
SYMBOL_ENTRY = struct.Struct("<III2xH")
FLASH_SECTIONS = (".text", ".rodata", ".data")


class Symbol(NamedTuple):
    address: int
    size: int
    section: int


def section_sizes(elf: Path) -> Counter[str]:
    """The size of each section that takes memory on the chip."""
    sizes: Counter[str] = Counter()
    with elf.open("rb") as file:
        for section in ELFFile(file).iter_sections():
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC:
                sizes[section.name] += section["sh_size"]
    return sizes


def symbols(elf: Path) -> dict[str, Symbol]:
    """The symbols that the file defines. A global one hides a local one of the same name."""
    with elf.open("rb") as file:
        table = ELFFile(file).get_section_by_name(".symtab")
        if not isinstance(table, SymbolTableSection):
            return {}
        entries, names = table.data(), table.stringtable.data()
    found = {}
    for start, address, size, section in SYMBOL_ENTRY.iter_unpack(entries):
        name = names[start : names.index(0, start)].decode(errors="replace")
        found[name] = Symbol(address, size, section)
    return {name: symbol for name, symbol in found.items() if symbol.section != UNDEFINED}


def in_flash(sizes: Counter[str]) -> int:
    return sum(sizes[name] for name in FLASH_SECTIONS)


def in_ram(sizes: Counter[str]) -> int:
    return sizes[".data"] + sizes[".bss"] + sizes[".noinit"]


def overwrite(elf: Path, symbol: str, content: bytes) -> None:
    """Change the bytes of a global variable in a linked program."""
    found = symbols(elf)[symbol]
    with elf.open("rb+") as file:
        section = ELFFile(file).get_section(found.section)
        file.seek(section["sh_offset"] + found.address - section["sh_addr"])
        file.write(content)
