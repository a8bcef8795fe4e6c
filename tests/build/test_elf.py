"""Our reading of ELF files, against that of pyelftools."""

import pytest
from elftools.elf.elffile import ELFFile

from lwcbench.build import elf
from lwcbench.errors import BuildFailure


@pytest.fixture(params=["of 32 bits", "of this machine"])
def program(request, paper):
    if request.param == "of 32 bits":
        return paper / "results/paper/build/atxmega128d4/hash/esch256/ref/Os/firmware.elf"
    return paper / "results/.tools/avrsim"


def test_sections_and_symbols_are_those_that_pyelftools_finds(program):
    with program.open("rb") as file:
        opened = ELFFile(file)
        sections = [(s.name, s["sh_size"]) for s in opened.iter_sections() if s["sh_flags"] & 2]
        table = opened.get_section_by_name(".symtab").iter_symbols()
        symbols = [(s.name, s["st_value"], s["st_size"]) for s in table if s.name]
    assert len(symbols) > 50
    assert [(section.name, section.size) for section in elf.sections(program)] == sections
    assert [symbol[:3] for symbol in elf.every_symbol(program)] == symbols


def test_a_big_endian_file_is_refused(program, tmp_path):
    content = bytearray(program.read_bytes())
    content[5] = 2
    (tmp_path / "big.o").write_bytes(content)
    with pytest.raises(BuildFailure, match="big-endian"):
        elf.sections(tmp_path / "big.o")
