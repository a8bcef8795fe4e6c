"""The line of source that an address of a program comes from."""

import itertools
import os
from contextlib import suppress
from pathlib import Path


def source_of(elf: Path, address: int) -> str | None:
    """As `hash.c:12`. Some libraries have no lines, and pyelftools asserts that addresses have at
    least 32 bits, which clang's for the AVR do not."""
    from elftools.elf.elffile import ELFFile  # it is slow to import, and only a finding needs it

    with elf.open("rb") as file, suppress(AssertionError):
        opened = ELFFile(file)
        if not opened.has_dwarf_info(strict=True):
            return None
        dwarf = opened.get_dwarf_info(relocate_dwarf_sections=False)
        for program in filter(None, map(dwarf.line_program_for_CU, dwarf.iter_CUs())):
            states = [entry.state for entry in program.get_entries() if entry.state]
            start = states[0].address if states else 0
            for state, following in itertools.pairwise(states):
                if state.end_sequence:
                    start = following.address
                # The linker moves the functions that it discards to address 0.
                elif start and state.address <= address < following.address:
                    first_file = 0 if program["version"] >= 5 else 1
                    name = program["file_entry"][state.file - first_file].name
                    return f"{Path(os.fsdecode(name)).name}:{state.line}"
    return None
