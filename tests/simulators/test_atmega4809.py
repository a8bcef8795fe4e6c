"""The ATmega4809's mapped flash, peripherals, start-up code and linker script."""

import dataclasses

import pytest

from lwcbench.build import footprint
from lwcbench.errors import BuildFailure, Problem
from tests.support import avr, builds
from tests.support.avr import MEGA0

# TCB0 with a top of 9, whose event goes over channel 0 to TCA0.
CASCADE = """ldi r16, 9; sts 0xA8C, r16; sts 0xA8D, r1; ldi r16, 0xA0; sts 0x190, r16
    ldi r16, 1; sts 0x1B3, r16; sts 0xA09, r16; sts 0xA00, r16;"""


def run(simulator, folder, program):
    return avr.simulate(simulator, MEGA0, avr.assemble(folder, MEGA0, program))


def test_flash_is_in_the_data_space_and_the_registers_are_not(simulator, tmp_path):
    program = """ldi r16, 0x5A; sts 0x1C, r16; in r2, 0x1C
        lds r3, 0x4000; lds r4, 0x4100; lds r5, 0xFFFF; 1: rjmp 1b
        .org 0x100; .byte 0x12, 0; .org 0xBFFC; .byte 0, 0, 0, 0x34"""
    (tmp_path / "program.S").write_text(program.replace(";", "\n") + "\n")
    elf = avr.link(tmp_path, MEGA0, "-nostdlib", tmp_path / "program.S")
    _, state = avr.simulate(simulator, MEGA0, elf)
    assert state.registers[2:6].hex() == "5a0a1234"  # the first opcode is 0xE50A
    assert state.registers[0x1C] == 0


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("sts 0x4000, r0", "stray write to 0x4000, which is flash"),
        ("lds r0, 0x27FF", "read of unmodelled I/O register 0x27FF"),
        ("sts 0x0802, r0", "write to unmodelled I/O register 0x0802"),  # USART0
        (".word 0x95D8", "an instruction that this chip lacks"),  # ELPM
        ("ldi r16, 3; sts 0xA80, r16", "mode 0x03 of register 0x0A80 is not modelled"),
        ("ldi r16, 0x27; out 0x3D, r1; out 0x3E, r16", "stack overflow: it reaches 0x2701"),
    ],
)
def test_faults(simulator, tmp_path, program, cause):
    stop, _ = run(simulator, tmp_path, program)
    assert stop.state == "fault"
    assert cause in stop.where


@pytest.mark.parametrize(
    ("cycles", "low", "high"), [(8, 8, 0), (9, 9, 1), (10, 0, 1), (38, 8, 3), (39, 9, 4)]
)
def test_tcb_sends_its_event_at_the_top(simulator, tmp_path, cycles, low, high):
    timed = f"sts 0xA80, r16; .rept {cycles - 2}; nop; .endr; sts 0xA80, r1;"
    _, state = run(simulator, tmp_path, CASCADE + timed + "lds r2, 0xA8A; lds r3, 0xA20")
    assert tuple(state.registers[2:4]) == (low, high)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("_PROTECTED_WRITE(CLKCTRL_MCLKCTRLB,", "CLKCTRL_MCLKCTRLB = (", "from a 2666667 Hz clock"),
        ("PORTMUX_USARTROUTEA = USART3_ALT1;", "", "not routed to the pins"),
        ("RXEN | TXEN", "TXEN", "receiver is not enabled"),
        ("PORTB_DIRSET = TX_PIN;", "", "transmitter is not enabled, or its pin"),
        ("BAUD_SELECT = 256,", "BAUD_SELECT = 278,", "230216 baud .* the host at 250000"),
    ],
)
def test_misconfigured_firmware_does_not_answer(boot, tmp_path, old, new, message):
    with pytest.raises(BuildFailure, match=message):
        boot(builds.with_edited_hal(tmp_path, MEGA0, old, new))


def test_constants_take_no_ram_and_start_up_code_no_flash(tmp_path):
    body = """lds r0, counter; lds r0, table; lds r0, constant; ret
        .data; counter: .space 6
        .section .rodata; constant: .space 11
        .section .bss; table: .space 20
        .text"""
    measured = footprint.measure(builds.hash_in_assembly(tmp_path, body, MEGA0))
    assert measured.rom_bytes == 3 * 4 + 2 + 2 + 6 + 11
    assert measured.static_ram_bytes == 6 + 20


def test_foreign_code_finds_its_data_wherever_it_is(boot, tmp_path):
    text = """#include <avr/io.h>
        #include <avr/pgmspace.h>
        #include <stdio.h>
        #include <stdlib.h>
        const char in_program[] PROGMEM = "ab";
        const char constant[] __attribute__((aligned(256))) = "cde";
        char variable[] = "fg", zeroed[2], constructed;
        __attribute__((constructor)) static void construct(void) { constructed = 'h'; }
        int crypto_hash(unsigned char *out, const unsigned char *in, unsigned long long n) {
            if (SREG & _BV(SREG_I))
                abort();
            const char *mapped = in_program + __AVR_PM_BASE_ADDRESS__;
            sprintf((char *)out, "%c%c%s%s%d%c", pgm_read_byte(in_program + n), mapped[n + 1],
                    constant + n, variable, zeroed[n], constructed);
            return 0;
        }"""
    code = dataclasses.replace(
        builds.implementation(tmp_path / "source", hash_c=text), foreign=True
    )
    harness = boot(builds.firmware(tmp_path / "build", code, MEGA0)).device.harness
    harness.load(builds.hashing(b""))
    harness.cycles()
    assert harness.output().rstrip(b"\0") == b"abcdefg0h"


@pytest.mark.parametrize(
    ("section", "size", "memory"), [(".rodata", 49_000, "flash"), (".bss", 6100, "RAM")]
)
def test_too_much_data_is_too_large(tmp_path, section, size, memory):
    body = f"lds r0, table; .section {section}; table: .space {size}; .text"
    with pytest.raises(Problem, match=f"too-large: .* it needs [0-9]+ bytes of {memory}"):
        builds.hash_in_assembly(tmp_path, body, MEGA0)
