"""The sections and symbols of ELF files."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

COMMON = "SHN_COMMON"
FLASH_SECTIONS = (".text", ".rodata", ".data")


class Symbol(NamedTuple):
    address: int
    size: int
    where: int | str  # its section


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
        every = table.iter_symbols() if isinstance(table, SymbolTableSection) else []
        found = {s.name: Symbol(s["st_value"], s["st_size"], s["st_shndx"]) for s in every}
    return {name: symbol for name, symbol in found.items() if symbol.where != "SHN_UNDEF"}


def in_flash(sizes: Counter[str]) -> int:
    return sum(sizes[name] for name in FLASH_SECTIONS)


def in_ram(sizes: Counter[str]) -> int:
    return sizes[".data"] + sizes[".bss"] + sizes[".noinit"]


def overwrite(elf: Path, symbol: str, content: bytes) -> None:
    """Change the bytes of a global variable in a linked program."""
    found = symbols(elf)[symbol]
    with elf.open("rb+") as file:
        section = ELFFile(file).get_section(int(found.where))
        file.seek(section["sh_offset"] + found.address - section["sh_addr"])
        file.write(content)
