"""The simulator's core against simavr: registers, flags, memory and cycles."""

import random

import pytest

from lwcbench import catalog
from tests.support import avr, simavr

DEVICES = ["atmega328p", "atmega2560"]
SCRATCH, FLAG_LOG = 0x200, 0x300
EDGES = [0x00, 0x01, 0x0F, 0x10, 0x7F, 0x80, 0x81, 0xF0, 0xFE, 0xFF]
POINTERS = {"X": 26, "Y": 28, "Z": 30}


class Stream:
    """Random assembly. The assembler encodes it, so our decoder has no say."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def pick(self, words):
        return self.random.choice(words.split())

    def register(self, low=0, high=31, step=1):
        return f"r{self.random.randrange(low, high + 1, step)}"

    def byte(self):
        return self.random.choice([self.random.choice(EDGES), self.random.randrange(256)])

    def bit(self):
        return self.random.randrange(8)

    def arithmetic(self):
        r, pick = self.register, self.pick
        return self.random.choice(
            [
                *[f"{pick('add adc sub sbc and or eor cp cpc mov mul')} {r()}, {r()}"] * 4,
                *[f"{pick('subi sbci andi ori cpi ldi ldi')} {r(16)}, {self.byte()}"] * 3,
                *[f"{pick('com neg inc dec lsr ror asr swap')} {r()}"] * 3,
                f"{pick('adiw sbiw')} {r(24, 30, 2)}, {self.random.randrange(64)}",
                f"{pick('mulsu fmul fmuls fmulsu')} {r(16, 23)}, {r(16, 23)}",
                f"{pick('bst bld')} {r()}, {self.bit()}",
                f"{pick('bset bclr')} {self.bit()}",
                f"muls {r(16)}, {r(16)}",
                f"movw {r(0, 30, 2)}, {r(0, 30, 2)}",
                f"{pick('sbi cbi')} 0x1e, {self.bit()}",
                f"out {pick('0x1e 0x2a 0x3f')}, {r()}",
                f"in {r()}, {pick('0x1e 0x2a 0x3d 0x3e 0x3f')}",
                f"lds {r()}, {self.address()}",
                f"sts {self.address()}, {r()}",
                pick("nop wdr"),
            ]
        )

    def address(self):
        return SCRATCH + self.random.randrange(1, 190)

    def point(self, name, address):
        low = POINTERS[name]
        return f"ldi r{low}, lo8({address}); ldi r{low + 1}, hi8({address})"

    def memory(self):
        name, r = self.pick("X Y Z"), self.register(0, 25)
        forms = [name, f"{name}+", f"-{name}"]
        accesses = [*(f"ld {r}, {form}" for form in forms), *(f"st {form}, {r}" for form in forms)]
        if name != "X":
            place = f"{name}+{self.random.randrange(64)}"
            accesses += [f"ldd {r}, {place}", f"std {place}, {r}"]
        return self.random.choice(
            [
                *[f"{self.point(name, self.address())}; {self.random.choice(accesses)}"] * 5,
                f"{self.point(name, self.random.randrange(26))}; ld {r}, {name}",
                f"{self.point('Z', self.byte())}; lpm {self.random.choice(['', f'{r}, Z+'])}",
                f"push {r}; {self.arithmetic()}; pop {self.register()}",
            ]
        )

    def control(self):
        r, pick, some = self.register, self.pick, self.arithmetic()
        routine = f"rjmp 2f; 1: {some}; {pick('ret reti')}; 2:"
        # simavr 1.6 skips two words for an ADIW or SBIW with bits 2 and 3 of its constant set.
        some = "nop" if some.startswith(("adiw", "sbiw")) else some
        return self.random.choice(
            [
                *[f"{pick('brbs brbc')} {self.bit()}, 1f; {some}; 1:"] * 3,
                f"{pick('sbrc sbrs')} {r()}, {self.bit()}; {some}",
                f"{pick('sbic sbis')} 0x1e, {self.bit()}; {some}",
                f"cpse {r(16, 17)}, {r(16, 17)}; {some}",
                f"sbrc {r()}, {self.bit()}; jmp 1f; {some}; 1:",
                f"ldi r20, 3; 1: add {r(0, 19)}, {r()}; dec r20; brne 1b",
                f"{self.point('Z', 'pm(1f)')}; ijmp; {some}; 1:",
                f"{pick('rcall call')} 1f; {routine}",
                f"{self.point('Z', 'pm(1f)')}; icall; {routine}",
            ]
        )

    def program(self, pieces):
        lines = [f"ldi r16, {self.byte()}; mov r{n}, r16" for n in range(32)]
        for n in range(pieces):
            lines.append(self.random.choice([*[self.arithmetic] * 3, self.memory, self.control])())
            r = self.register()
            lines.append(f"push {r}; in {r}, 0x3f; sts {FLAG_LOG + n}, {r}; pop {r}")
        return "\n".join(lines)


def assert_same(simulator, simavr_runner, device, elf):
    stop, ours = avr.simulate(simulator, device, elf)
    assert stop.state == "endless", stop
    assert ours == avr.State.parse(simavr.run(simavr_runner, device, elf))
    return ours


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("seed", range(6))
def test_random_instructions(simulator, simavr_runner, tmp_path, device, seed):
    elf = avr.assemble(tmp_path, device, Stream(seed).program(1200))
    assert assert_same(simulator, simavr_runner, device, elf).cycles > 10_000


@pytest.mark.parametrize(
    "instruction", ["adc r18, r17", "sbc r18, r17", "cpc r18, r17", "fmulsu r18, r17", "ror r18"]
)
def test_every_pair_of_operands(simulator, simavr_runner, tmp_path, instruction):
    """Results and flags go into a running checksum, which also supplies the next flags."""
    text = f"""
        1: mov r18, r16; out 0x3f, r3; {instruction}; in r19, 0x3f
        add r2, r18; adc r2, r0; adc r2, r1; adc r2, r19; add r3, r2; adc r4, r3; adc r5, r4
        inc r16; brne 1b; inc r17; brne 1b"""
    assert_same(simulator, simavr_runner, "atmega328p", avr.assemble(tmp_path, "atmega328p", text))


@pytest.mark.parametrize(
    "name", ["ascon-hash", "photon-beetle-hash", "xoodyak-hash", "esch256", "isap-hash"]
)
def test_hashes(simulator, simavr_runner, tmp_path, name):
    elf = simavr.build_workload(catalog.algorithms()[f"hash/{name}"], "atmega328p", 1, tmp_path)
    assert assert_same(simulator, simavr_runner, "atmega328p", elf).cycles > 100_000
