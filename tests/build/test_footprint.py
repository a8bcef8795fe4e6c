"""Footprints of code whose size is known by construction."""

from lwcbench.build import footprint
from tests.support import builds


def test_footprint(tmp_path):
    """Sizes by construction. memcpy is 18 bytes in avr-libc, and the harness calls it too."""
    body = """lds r0, counter; lds r0, table; lds r0, constant; call memcpy; ret
        .section .text.unused, "ax"; .space 100
        .data; counter: .space 6
        .section .rodata; constant: .space 10
        .section .bss; table: .space 20
        .text"""
    measured = footprint.measure(builds.hash_in_assembly(tmp_path, body))
    code = 4 * 4 + 2 + 2
    assert measured.rom_bytes == code + 18 + 6 + 10
    assert measured.static_ram_bytes == 6 + 10 + 20
    assert measured.rom_paper_bytes == code + 100 + 10
    assert measured.ram_paper_bytes is None


def test_the_papers_ram_counts_frames_that_never_run(tmp_path):
    before = "char table[7]; int unused(int i) { volatile char a[50]; a[i] = 1; return a[0]; }"
    measured = footprint.measure(builds.hash_in_c(tmp_path, "", before=before))
    assert measured.static_ram_bytes == 0
    # Two return addresses, and the frame pointer that `unused` saves.
    assert measured.ram_paper_bytes >= 7 + 50 + 2 * 3 + 2
