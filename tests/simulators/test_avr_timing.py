"""AVRxm and AVRxt timing, counted on paper from tables 5-1 to 5-6 of the instruction set manual."""

import pytest

from tests.support import avr

Z = "ldi r30, 0x10; ldi r31, 0x20;"  # 2 cycles, into SRAM
FLASH_Z = "ldi r30, 0x10; ldi r31, 0x40;"  # 2 cycles, into the ATmega4809's mapped flash
ROUTINE = "rjmp 2f; 1: ret; 2:"  # 5 + 2 cycles; 4 + 2 with a 2-byte return address
TO_ROUTINE = "ldi r30, pm_lo8(1f); ldi r31, pm_hi8(1f);"  # 2 cycles


@pytest.mark.parametrize(
    ("program", "cycles"),
    [
        ("nop; add r0, r1; movw r2, r4; in r0, 0; out 0, r0", 5),
        ("adiw r24, 1; sbiw r24, 1; mul r0, r1; fmuls r16, r17", 4 * 2),
        (Z + "ld r0, Z; ld r0, Z+; ldd r0, Z+0", 2 + 3 * 2),
        (Z + "ld r0, -Z; ldd r0, Z+1", 2 + 2 * 3),
        ("lds r0, 0x2000", 3),
        ("lds r0, 0x0000", 2),  # an I/O register
        ("ld r0, Z; ld r0, Z+; ldd r0, Z+1; ld r0, -Z", 1 + 1 + 2 + 2),  # likewise
        (Z + "st Z, r0; st Z+, r0; std Z+0, r0", 2 + 3 * 1),
        (Z + "st -Z, r0; std Z+1, r0", 2 + 2 * 2),
        ("sts 0x2000, r0; sts 0x0000, r0", 2 * 2),
        ("push r0; push r0; pop r0", 1 + 1 + 2),
        ("lpm; lpm r1, Z+; elpm; elpm r1, Z+", 4 * 3),
        ("sbi 0, 0; cbi 0, 0", 2),
        ("sbis 0, 0; nop", 2 + 1),
        ("sbic 0, 0; nop", 3),
        ("sbic 0, 0; lds r0, 0x2000", 4),
        ("sbrs r0, 0; nop", 1 + 1),
        ("sbrc r0, 0; nop", 2),
        ("sbrc r0, 0; adiw r24, 12; nop", 2 + 1),
        ("cpse r0, r1; jmp 0", 3),
        ("ldi r16, 3; 1: dec r16; brne 1b", 1 + 3 + 2 + 2 + 1),
        ("rjmp 1f; 1: jmp 2f; 2:", 2 + 3),
        (TO_ROUTINE + "ijmp; 1:", 2 + 2),
        (TO_ROUTINE + "eijmp; 1:", 2 + 2),
        ("rcall 1f;" + ROUTINE, 3 + 7),
        ("call 1f;" + ROUTINE, 4 + 7),
        (TO_ROUTINE + "icall;" + ROUTINE, 2 + 3 + 7),
        (TO_ROUTINE + "eicall;" + ROUTINE, 2 + 3 + 7),
        ("rcall 1f; rjmp 2f; 1: reti; 2:", 3 + 5 + 2),
    ],
)
def test_cycles(simulator, tmp_path, program, cycles):
    stop, state = avr.simulate(simulator, avr.XMEGA, avr.assemble(tmp_path, avr.XMEGA, program))
    assert stop.state == "endless"
    assert state.cycles == cycles + 2  # and the last jump


@pytest.mark.parametrize(
    ("program", "cycles"),
    [
        ("ldi r31, 0x30; ld r0, Z; ld r0, Z+; ld r0, -Z; ldd r0, Z+1", 1 + 4 * 2),
        ("ldi r30, 0x1C; ld r0, Z; ld r0, Z+; ld r0, -Z; ldd r0, Z+1", 1 + 4 * 2),  # I/O registers
        (FLASH_Z + "ld r0, Z; ld r0, Z+; ld r0, -Z; ldd r0, Z+1", 2 + 4 * 3),
        ("lds r0, 0x2800; lds r0, 0x001C", 2 * 3),
        ("lds r0, 0x4000", 4),
        ("lpm; lpm r1, Z+", 2 * 3),
        ("ldi r31, 0x30; st Z, r0; st Z+, r0; st -Z, r0; std Z+1, r0", 1 + 4 * 1),
        ("sts 0x2800, r0; sts 0x001C, r0", 2 * 2),
        ("push r0; push r0; pop r0", 1 + 1 + 2),
        ("sbi 0x1C, 0; cbi 0x1C, 0", 2),
        ("sbis 0x1C, 0; nop", 1 + 1),
        ("sbic 0x1C, 0; nop; sbic 0x1C, 0; lds r0, 0x2800", 2 + 3),
        ("rcall 1f;" + ROUTINE, 2 + 6),
        ("call 1f;" + ROUTINE, 3 + 6),
        (TO_ROUTINE + "icall;" + ROUTINE, 2 + 2 + 6),
    ],
)
def test_avrxt_cycles(simulator, tmp_path, program, cycles):
    stop, state = avr.simulate(simulator, avr.MEGA0, avr.assemble(tmp_path, avr.MEGA0, program))
    assert stop.state == "endless"
    assert state.cycles == cycles + 2  # and the last jump


def test_return_address_takes_three_bytes(simulator, tmp_path):
    elf = avr.assemble(tmp_path, avr.XMEGA, "jmp 1f; .org 0x1E246; 1: rcall 2f; 2:")
    _, state = avr.simulate(simulator, avr.XMEGA, elf)
    assert (state.sp, state.ram[-3:].hex()) == (0x3FFC, "00f124")


def test_elpm_carries_into_rampz(simulator, tmp_path):
    program = """ser r30; ser r31; elpm r2, Z+; elpm r3, Z; in r4, 0x3b; 1: rjmp 1b
        .org 0xFFFE; .byte 0, 0x12, 0x34, 0"""
    _, state = avr.simulate(simulator, avr.XMEGA, avr.assemble(tmp_path, avr.XMEGA, program))
    assert state.registers[2:5].hex() == "123401"


def test_registers_are_not_in_the_data_space(simulator, tmp_path):
    program = "ldi r16, 0x5A; sts 1, r16; in r17, 1"
    _, state = avr.simulate(simulator, avr.XMEGA, avr.assemble(tmp_path, avr.XMEGA, program))
    assert (state.registers[1], state.registers[17]) == (0, 0x5A)


def test_cycles_stay_exact_beyond_what_one_run_of_the_core_counts(simulator, tmp_path):
    """Each of the 2^24 turns takes 3 cycles to count, 75 to read, and 2 to branch but the last."""
    program = "1: subi r16, 1; sbci r17, 0; sbci r18, 0; " + "lpm; " * 25 + "brne 1b"
    _, state = avr.simulate(simulator, avr.XMEGA, avr.assemble(tmp_path, avr.XMEGA, program))
    assert state.cycles == 80 * 2**24 - 1 + 2 > 2**30
