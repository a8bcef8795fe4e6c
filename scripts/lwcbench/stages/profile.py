"""Where the cycles of one call go: by function, and by class of instruction."""

from collections import Counter
from typing import NamedTuple

from lwcbench.bench.connection import connect
from lwcbench.bench.devices.engine import Profile
from lwcbench.catalog import vectors
from lwcbench.errors import Problem
from lwcbench.kinds import Call
from lwcbench.model import Case, Image, Verified, Wiring
from lwcbench.stages.caller import Caller
from lwcbench.stages.samples import Sampler

# The AVR simulator gives mnemonics, and any that is not listed here is an ALU operation. The
# emulator gives the names of these classes itself.
CLASSES = {
    "move": "MOV MOVW LDI IN OUT NOP",
    "load": "LD LD_INC LD_DEC LDD LDS POP",
    "flash load": "LPM ELPM",
    "store": "ST ST_INC ST_DEC STD STS PUSH",
    "multiply": "MUL MULS MULSU FMUL FMULS FMULSU",
    "branch": "RJMP JMP IJMP EIJMP BRBS BRBC CPSE SBRC SBRS SBIC SBIS",
    "call": "RCALL CALL ICALL EICALL RET RETI",
}
_CLASS_OF = {
    mnemonic: name for name, members in CLASSES.items() for mnemonic in [name, *members.split()]
}


class Line(NamedTuple):
    function: str
    instruction_class: str
    instructions: int
    cycles: int


def _without_harness(caller: Caller, call: Call, decoy: Call | None) -> Profile:
    """The counts add up to the measured cycles, plus the last return, which those leave out."""
    device = caller.device
    assert device.counters, "only a simulated chip can be profiled"
    caller.output_of(call)  # so that the profile is of a warm call too
    caller.load_to_time(call, decoy)
    caller.warm_up()
    harness = device.counters.profile(device.harness.calibrate)
    whole = device.counters.profile(device.harness.cycles)
    return Profile(whole.cycles - harness.cycles, whole.instructions - harness.instructions)


def cycles_by_function(caller: Caller, call: Call, decoy: Call | None = None) -> Counter[str]:
    totals = Counter[str]()
    for (function, _), cycles in _without_harness(caller, call, decoy).cycles.items():
        totals[function] += cycles
    return totals


def lines(caller: Caller, call: Call, decoy: Call | None = None) -> list[Line]:
    """One line for each function and class of instruction, with the most cycles first."""
    counted, grouped = _without_harness(caller, call, decoy), Profile(Counter(), Counter())
    for (function, mnemonic), cycles in counted.cycles.items():
        key = function, _CLASS_OF.get(mnemonic, "ALU")
        grouped.cycles[key] += cycles
        grouped.instructions[key] += counted.instructions[function, mnemonic]
    return [
        Line(*key, grouped.instructions[key], cycles)
        for key, cycles in grouped.cycles.most_common()
    ]


def profile(image: Image, wiring: Wiring, verified: Verified, case: Case, seed: int) -> list[Line]:
    """Profile the first run of one case."""
    if not verified.ok:
        raise Problem(f"{verified.build} cannot be profiled: {verified.reason}")
    with connect(wiring, image) as bench:
        bench.device.flash()
        caller = Caller(
            bench.device, verified.verify_stack_bytes, verified.findings, verified.chance
        )
        sampler = Sampler(caller, vectors.from_hex(verified.example), seed)
        call, _ = sampler.sample(case, 1)
        return lines(caller, call, sampler.decoy(case, call))
