"""The firmware's meters and commands, against implementations whose cost is counted on paper."""

import struct

import pytest

from lwcbench import catalog
from lwcbench.bench.protocol import simpleserial
from lwcbench.bench.protocol.harness import COMMAND_CYCLES, PAINTS
from lwcbench.errors import BuildFailure
from tests.support import builds

TARGETS = [name for name, target in catalog.targets().items() if target.toolchain == "avr"]
RETURN_BYTES = {"atxmega128d4": 3, "atmega328p": 2, "atmega2560": 3, "atmega4809": 2}


def measure(harness, message=b""):
    harness.load(builds.hashing(message))
    harness.calibrate()
    return harness.cycles(), max(harness.stack_bytes(paint) for paint in PAINTS)


@pytest.mark.parametrize("target", TARGETS)
def test_a_bare_return_takes_no_cycles(boot, tmp_path, target):
    bench = boot(builds.hash_in_assembly(tmp_path, "", target))
    assert measure(bench.device.harness) == (0, RETURN_BYTES[target])


@pytest.mark.parametrize("target", TARGETS)
def test_cycles_are_exact_across_the_timers_overflows(boot, tmp_path, target):
    """The message holds a count n of 5-cycle loops and a number of single cycles to leave out."""
    body = """movw r30, r22; ld r18, Z+; ld r19, Z+; ld r20, Z+; ld r21, Z
        1: subi r18, 1; sbci r19, 0; sbci r20, 0; brne 1b
        ldi r30, pm_lo8(2f); ldi r31, pm_hi8(2f); add r30, r21; adc r31, r1; ijmp
        2: nop; nop; nop; nop"""
    harness = boot(builds.hash_in_assembly(tmp_path, body, target)).device.harness
    for cycles in [30, *range(65_490, 65_545), 131_071, 131_072, 20_000_003]:
        loops = -((18 - cycles) // 5)  # 9 + (5 n - 1) + 6 + (4 - left out)
        left_out = 18 + 5 * loops - cycles
        harness.load(builds.hashing(loops.to_bytes(3, "little") + bytes([left_out])))
        harness.calibrate()
        assert harness.cycles() == cycles


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("pushed", PAINTS)
def test_bytes_that_equal_a_paint_hide_no_depth(boot, tmp_path, target, pushed):
    body = f"ldi r18, {pushed}; .rept 40; push r18; .endr; .rept 40; pop r18; .endr"
    bench = boot(builds.hash_in_assembly(tmp_path, body, target))
    assert measure(bench.device.harness)[1] == 40 + RETURN_BYTES[target]


def test_messages_arrive_whole(boot, tmp_path):
    fold = "memset(out, 0, 32); for (size_t i = 0; i < inlen; i++) out[i % 31] += in[i];"
    harness = boot(builds.hash_in_c(tmp_path, fold)).device.harness
    for length in [0, 1, 63, 64, 65, 4096, 7000]:
        message = bytes(i * i % 251 for i in range(length))
        measure(harness, message)
        assert harness.output() == bytes([*(sum(message[i::31]) % 256 for i in range(31)), 0])


def test_a_message_that_does_not_fit_leaves_the_chip_working(boot, esch):
    bench = boot(esch)
    for length, stack_bytes in [(8192, 0), (70_000, 0), (7000, 1000)]:
        with pytest.raises(BuildFailure, match=f"{length} bytes does not fit") as refused:
            bench.device.harness.load(builds.hashing(bytes(length)), stack_bytes)
        assert refused.value.status == "too-large"
    measure(bench.device.harness)
    assert bench.device.harness.output().hex().startswith("c0e815d78b875dc768c6c8b3afa51987")


@pytest.mark.parametrize("count", [33, 48, 64, 128])
def test_writing_past_the_output_is_seen(boot, tmp_path, count):
    harness = boot(builds.hash_in_c(tmp_path, f"memset(out, 0xAA, {count});")).device.harness
    with pytest.raises(BuildFailure, match="past the end of its output"):
        measure(harness)


def test_a_stack_that_reaches_the_buffers_is_seen(boot, tmp_path):
    body = "volatile char deep[2000]; for (int i = 0; i < 2000; i++) deep[i] = 1; (void)deep;"
    harness = boot(builds.hash_in_c(tmp_path, body)).device.harness
    assert 2000 < measure(harness)[1] < 2020
    with pytest.raises(BuildFailure, match=r"stack .*reaches the buffers"):
        measure(harness, bytes(7000))


@pytest.mark.parametrize(
    ("frame", "status"),
    [
        (simpleserial.request("z", 0, b"data"), 1),
        (simpleserial.request("i", 1, b"").replace(b"i", b"j"), 2),
        (simpleserial.request("i", 1, b"?"), 4),
        (simpleserial.request("m", 1, bytes(249)), 4),
        (simpleserial.pack(b"i\x01\x05"), 4),
        (b"\x09ab\0", 5),
        (simpleserial.request("t", 1, b""), 16),  # before any input
        (simpleserial.request("m", 1, struct.pack("<I", 2**32 - 1) + b"ab"), 16),
        (simpleserial.request("o", 1, struct.pack("<I", 32)), 16),
    ],
)
def test_a_bad_request_gets_one_answer(boot, esch, frame, status):
    bench = boot(esch)
    bench.device.write(b"\0\0" + frame)
    assert simpleserial.reply(bench.device.read_frame(COMMAND_CYCLES)) == ("e", bytes([status]))
    assert bench.device.harness.build_id() == bench.device.image.record.build_id
