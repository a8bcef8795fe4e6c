"""A running engine: one of the programs that are built from simulators/.

docs/internals/protocol.md lists the commands that they obey.
"""

import struct
import subprocess
from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from lwcbench.bench.devices.device import Fence, Profile, Seen, Sighting, Stack, Tally
from lwcbench.errors import BenchFault
from lwcbench.model.scopes import Window


class Stop(NamedTuple):
    state: str  # running, idle, endless or fault
    sent: bytes  # on the serial line
    where: str  # the address and the function, after the cause of a fault


class Engine:
    def __init__(self, program: Path, chip: str, *files: Path) -> None:
        """`files` are the .hex and, if there is one, its list of symbols."""
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            [program.absolute(), chip, *files], stdin=pipe, stdout=pipe, stderr=pipe
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()

    def ask(self, *words: object) -> str:
        stdin, stdout, stderr = self._process.stdin, self._process.stdout, self._process.stderr
        assert stdin
        assert stdout
        assert stderr
        try:
            stdin.write(" ".join(map(str, words)).encode() + b"\n")
            stdin.flush()
            answer = stdout.readline().decode(errors="replace")
        except BrokenPipeError:
            answer = ""
        if not answer or answer.startswith("error"):
            raise BenchFault(f"the simulator stops: {(answer or stderr.read().decode()).strip()}")
        return answer.removesuffix("\n")

    def run(self, cycles: int, send: bytes = b"") -> Stop:
        state, sent, where = self.ask("run", cycles, send.hex()).split(" ", 2)
        return Stop(state, bytes.fromhex(sent), where)

    def count(self, pulse: Callable[[], object]) -> Tally:
        before = self._tally()
        pulse()
        after = self._tally()
        return Tally(after.cycles - before.cycles, after.instructions - before.instructions)

    def _tally(self) -> Tally:
        cycles, instructions = self.ask("count").split()
        return Tally(int(cycles), int(instructions))

    def profile(self, pulse: Callable[[], object]) -> Profile:
        self.ask("profile")  # this clears the counts
        pulse()
        found = Profile(Counter(), Counter())
        for entry in self.ask("profile").split():
            function, mnemonic, instructions, cycles = entry.rsplit(",", 3)
            found.instructions[function, mnemonic] += int(instructions)
            found.cycles[function, mnemonic] += int(cycles)
        return found

    def stack(self) -> Stack:
        return Stack(*map(int, self.ask("stack").split()))

    def watch(self, pulse: Callable[[], object], records: bool, fences: Sequence[Fence]) -> Seen:
        ranges = (f"{access} {span.start} {span.stop}" for access, span in fences if span)
        self.ask("watch", "record" if records else "compare", *ranges)
        try:
            pulse()
        finally:
            extent, *entries, _ = self.ask("seen").split(";")
        fields = (entry.split(",", 3) for entry in entries)
        seen = {name: Sighting(int(pc), int(at), function) for name, pc, at, function in fields}
        return Seen(extent == "whole", **seen)

    def arm(self, window: Window, gain: float, seed: int) -> None:
        """Record a trace at the next trigger. Only an engine with a power model can."""
        self.ask("arm", *window, f"{gain:.12g}", seed)

    def trace(self) -> tuple["array[int]", int]:
        """The ADC's codes, and the cycles for which the trigger has been high since arming."""
        cycles, _, codes = self.ask("trace").split(" ")
        samples = struct.unpack(f"<{len(codes) // 4}H", bytes.fromhex(codes))
        return array("H", samples), int(cycles)
