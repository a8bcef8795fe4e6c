"""Our Xtensa interpreter against QEMU's, and the arithmetic that we supply against Python's."""

import random
import struct

from tests.support import builds, emulated
from tests.support.emulated import LX106

WORDS = [0, 1, 31, 32, 0x8000, 0x00FF0100, 2**31 - 1, 2**31, 2**32 - 1]
BINARY = "and or xor add add.n addx2 addx4 addx8 sub subx2 subx4 subx8 mul16u mul16s mull"
BINARY += " moveqz movnez movltz movgez"
CONSTANTS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 32, 64, 128, 256]


def results():
    """Each leaves a value in a8, from the words in a6 and a7, which lie at a10 and a11."""
    yield from (f"{name} a8, a6, a7" for name in BINARY.split())
    yield from (f"{name} a8, a6" for name in ["neg", "abs", "nsa", "nsau", "mov.n"])
    for amount in ["ssr a7", "ssl a7", "ssa8l a7", "ssa8b a7", "ssai 0", "ssai 19", "wsr.sar a7"]:
        for shift in ["src a8, a6, a7", "srl a8, a6", "sra a8, a6", "rsr.sar a8"]:
            yield f"{amount}; {shift}"
    yield from (f"{amount} a7; sll a8, a6" for amount in ["ssl", "ssa8b"])
    for count in [1, 15, 16, 31]:
        yield from (f"slli a8, a6, {count}", f"srai a8, a6, {count}", f"srli a8, a6, {count % 16}")
        yield f"extui a8, a6, {count}, {min(16, 32 - count)}"
    yield from (f"_movi a8, {value}" for value in [-2048, -1, 2047])
    yield from (f"movi.n a8, {value}" for value in [-32, -1, 0, 95])
    yield from [
        "addi a8, a6, -128",
        "addmi a8, a6, -32768",
        "addi.n a8, a6, -1",
        "addi.n a8, a6, 15",
    ]
    yield from ["movi a8, 0x12345678", "nop; nop.n; memw; isync", "_l32i a8, a10, 0"]
    yield from ["l8ui a8, a10, 3", "l16ui a8, a10, 2", "l16si a8, a10, 2"]
    yield "_s32i a6, a2, 4; s16i a7, a2, 6; s8i a7, a2, 5; l32i.n a8, a2, 4"


def conditions():
    for name in ["eq", "ne", "lt", "ge", "ltu", "geu", "any", "none", "all", "nall", "bc", "bs"]:
        yield f"b{name} a6, a7"
    yield from (f"b{name} a6" for name in ["eqz", "nez", "ltz", "gez", "eqz.n", "nez.n"])
    yield from (f"{name} a6, {bit}" for name in ["bbci", "bbsi"] for bit in [0, 15, 31])
    yield from (f"b{name}i a6, {n}" for name in ["eq", "ne", "lt", "ge"] for n in [-1, *CONSTANTS])
    yield from (f"b{name}ui a6, {n}" for name in ["lt", "ge"] for n in [32768, 65536, 2, 32])


def test_every_instruction_equals_qemus(boot, tmp_path):
    """On all pairs of the message's words. Every result is stirred into the digest."""
    branches = (f"movi a8, 1; {condition}, 9f; movi a8, 2; 9:" for condition in conditions())
    stir = "; slli a5, a9, 5; add a9, a9, a5; srli a5, a9, 13; xor a9, a9, a5; add a9, a9, a8\n"
    body = f"""add a4, a4, a3; movi a9, 0; mov a10, a3
        1: mov a11, a3; 2: l32i a6, a10, 0; l32i a7, a11, 0
        {stir.join([*results(), *branches])}{stir}
        addi a11, a11, 4; bne a11, a4, 2b; addi a10, a10, 4; bne a10, a4, 1b
        .irp at, 0, 4, 8, 12, 16, 20, 24, 28; s32i a9, a2, \\at; .endr"""
    message = struct.pack("<9I", *WORDS) + random.Random(1).randbytes(8)

    image = emulated.hash_in_assembly(tmp_path, LX106, body)
    run = builds.measure(boot(image), message)
    digest, instructions = emulated.under_qemu(image, message)
    assert (run.output, run.time.instructions + 1) == (digest.hex(), instructions)


def truncated(a, b, bits):
    """C's signed division, of unsigned numbers."""
    a, b = (value - (value >> bits - 1 << bits) for value in (a, b))
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


def test_the_supplied_arithmetic(boot, tmp_path):
    body = """uint64_t v[2]; memcpy(v, in, 16); uint64_t a = v[0], b = v[1]; uint32_t c = a, d = b;
        uint64_t wide[] = {a * b, (uint64_t)c * d, a / b, a % b, (int64_t)a / (int64_t)b,
                           c / d, c % d, (uint32_t)((int32_t)c / (int32_t)d)};
        memcpy(out, wide + 4 * (inlen > 16), 32);"""
    harness = boot(builds.hash_in_c(tmp_path, body, LX106, "#include <stdint.h>")).device.harness
    numbers = random.Random(1)
    for _ in range(200):
        a, b = (numbers.getrandbits(numbers.choice([3, 20, 32, 45, 64])) | low for low in (0, 1))
        c, d, message = a % 2**32, b % 2**32, struct.pack("<QQ", a, b)
        expected = [a * b, c * d, a // b, a % b, truncated(a, b, 64)]
        expected += [c // d, c % d, truncated(c, d, 32) % 2**32]
        outputs = builds.outputs(harness, [builds.hashing(message), builds.hashing(message + b"!")])
        assert list(struct.unpack("<8Q", b"".join(outputs))) == [n % 2**64 for n in expected]
