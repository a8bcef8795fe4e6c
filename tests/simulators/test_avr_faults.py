"""What stops the simulator, and what it says."""

import random
import re
import subprocess

import pytest

from lwcbench.bench.devices.engine import Engine
from lwcbench.errors import BuildFailure
from tests.support import avr, builds


@pytest.mark.parametrize(
    ("body", "state", "cause"),
    [
        (".word 0x0001", "fault", "opcode 0x0001 is unknown"),
        (".word 0x9204", "fault", "opcode 0x9204 is an instruction that this chip lacks"),
        (".word 0xFFFF", "fault", "erased flash"),
        ("spm", "fault", "SPM"),
        ("lds r0, 0x0200", "fault", "read of unmodelled I/O register 0x0200"),
        ("sts 0x08A3, r0", "fault", "write to unmodelled I/O register 0x08A3"),
        ("lds r0, 0x4000", "fault", "stray read of 0x4000"),
        ("sts 0xFFFF, r0", "fault", "stray write to 0xFFFF"),
        ("jmp 0x10000", "fault", "stray jump to 0x10000"),
        ("rcall culprit", "fault", "stack overflow"),
        ("out 0x3e, r1", "fault", "stack overflow"),
        ("ret", "fault", "stack underflow"),
        ("rjmp culprit", "endless", ""),
    ],
)
def test_a_stop_names_the_address_and_the_function(simulator, tmp_path, body, state, cause):
    elf = avr.assemble(tmp_path, avr.XMEGA, f"nop; nop; culprit: {body}; bystander: nop")
    stop, _ = avr.simulate(simulator, avr.XMEGA, elf)
    assert stop.state == state
    assert cause in stop.where
    assert stop.where.endswith("at 0x00004 in culprit")


@pytest.mark.parametrize("device", [avr.XMEGA, "atmega328p"])
@pytest.mark.parametrize("order", ["out 0x3d, r28; out 0x3e, r29", "out 0x3e, r29; out 0x3d, r28"])
def test_the_stack_pointer_counts_only_when_both_halves_are_set(simulator, tmp_path, device, order):
    """It moves to and fro above static data, and is within that data between two of the writes."""
    floor = {avr.XMEGA: 0x2000, "atmega328p": 0x100}[device] + 0x80
    places = [floor + 0x80, floor + 0x7F, floor + 0x80]
    moves = [".global __heap_start", f".set __heap_start, {0x800000 + floor}"]
    moves += [f"ldi r28, {sp & 0xFF}; ldi r29, {sp >> 8}; {order}" for sp in places]
    stop, _ = avr.simulate(simulator, device, avr.assemble(tmp_path, device, ";".join(moves)))
    assert stop.state == "endless"


def test_a_longer_endless_loop_runs_out_of_cycles(simulator, tmp_path):
    elf = avr.assemble(tmp_path, avr.XMEGA, "nop; spin: inc r0; rjmp spin")
    stop, state = avr.simulate(simulator, avr.XMEGA, elf, cycles=1000)
    assert (stop.state, state.cycles) == ("running", 1000)
    assert stop.where.endswith("in spin")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    use_external_clock();", "(void)use_external_clock;", "62500 baud from a 2000000 Hz"),
        ("_PROTECTED_WRITE(CLK.CTRL,", "CLK.CTRL = (", "from a 2000000 Hz clock"),
        ("OSC_XOSCSEL_EXTCLK_gc", "OSC_XOSCSEL_XTAL_1KCLK_gc", "still running .* in hal_init"),
        ("USART_RXEN_bm | ", "", "receiver is not enabled"),
        (" | USART_TXEN_bm", "", "transmitter is not enabled"),
        ("PORTC.DIRSET = TX_PIN;", "", "its pin points the wrong way"),
        ("BAUD_SELECT = 1,", "BAUD_SELECT = 11,", "38462 baud .* the host at 230769"),
        ("USART_CHSIZE_8BIT_gc", "USART_CHSIZE_7BIT_gc", "8N1"),
    ],
)
def test_misconfigured_firmware_does_not_answer(boot, tmp_path, old, new, message):
    with pytest.raises(BuildFailure, match=message):
        boot(builds.with_edited_hal(tmp_path, avr.XMEGA, old, new))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no end record"),
        ("\x7fELF", "not an Intel HEX record"),
        (":020000000000FD\n", "wrong checksum"),
        (":020000040003F7\n:020000000000FE\n", "does not fit the flash"),
    ],
)
def test_a_bad_image_is_refused(simulator, tmp_path, text, message):
    (tmp_path / "bad.hex").write_text(text)
    done = subprocess.run([simulator, avr.XMEGA, tmp_path / "bad.hex"], capture_output=True)
    assert done.returncode == 1
    assert re.search(f"bad.hex: .*{message}", done.stderr.decode())


@pytest.mark.parametrize("seed", range(20))
def test_random_flash_never_upsets_the_simulator(simulator, tmp_path, seed):
    (tmp_path / "noise.bin").write_bytes(random.Random(seed).randbytes(512))
    avr.tool("objcopy", "-I", "binary", "-O", "ihex", tmp_path / "noise.bin", tmp_path / "n.hex")
    with Engine(simulator, avr.XMEGA, tmp_path / "n.hex") as chip:
        chip.ask("arm", 0, 1, 100, 1, 1)
        for _ in range(3):
            assert re.search(r"at 0x[0-9A-F]{5} in", chip.run(20_000).where)
