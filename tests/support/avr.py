"""Small AVR programs without the harness, and running them on the simulator."""

import subprocess
from typing import NamedTuple

from lwcbench import catalog
from lwcbench.bench.devices.engine import Engine
from lwcbench.tools import toolchain

XMEGA, MEGA0 = "atxmega128d4", "atmega4809"


def tool(name, *arguments):
    command = [toolchain.named("avr").program(name), *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def link(folder, device, *arguments):
    elf = folder / "program.elf"
    tool("gcc", *catalog.targets()[device].flags, *arguments, "-o", elf)
    tool("objcopy", "-O", "ihex", elf, elf.with_suffix(".hex"))
    elf.with_suffix(".sym").write_text(tool("nm", "-n", elf))
    return elf


def assemble(folder, device, text):
    """A program of these lines alone, separated by `;` or line ends, and a jump to itself."""
    source = folder / "program.S"
    source.write_text("start:\n" + text.replace(";", "\n") + "\n9: rjmp 9b\n")
    return link(folder, device, "-nostdlib", source)


class State(NamedTuple):
    cycles: int
    pc: int
    sp: int
    sreg: int
    registers: bytes
    ram: bytes

    @classmethod
    def parse(cls, line):
        *numbers, registers, ram = line.split()
        return cls(*map(int, numbers), bytes.fromhex(registers), bytes.fromhex(ram))


def simulate(simulator, device, elf, cycles=10**10):
    with Engine(simulator, device, elf.with_suffix(".hex"), elf.with_suffix(".sym")) as chip:
        return chip.run(cycles), State.parse(chip.ask("state"))
