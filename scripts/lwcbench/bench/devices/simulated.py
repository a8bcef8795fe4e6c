"""The default device: a chip that one of the engines in simulators/ simulates."""

from contextlib import ExitStack

from lwcbench.bench.devices import cores
from lwcbench.bench.devices.device import IF_IT_IS_SLOW, Deterministic
from lwcbench.bench.devices.engine import Engine
from lwcbench.bench.protocol.harness import COMMAND_CYCLES
from lwcbench.errors import BuildFailure, Status
from lwcbench.model import Image, SimulatorWiring

SLICE_CYCLES = 1 << 26  # after which a long call shows its progress


class Simulated(Deterministic):
    def __init__(self, wiring: SimulatorWiring, image: Image, cleanup: ExitStack) -> None:
        super().__init__(wiring, image, cleanup)
        cleanup.enter_context(cores.staying())
        self.engine = Engine(wiring.engine, wiring.chip, image.files.hex, image.files.symbols)
        cleanup.enter_context(self.engine)
        self.engine.ask("wire", wiring.clock_hz, wiring.clock_hz / wiring.cycles_per_bit)
        if wiring.flash:
            self.engine.ask("flash", *map(int, wiring.flash.model_dump().values()))
        self.clock_hz, self.counters = wiring.clock_hz, self.engine
        self._unsent = b""

    def program(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.engine.ask("reset")
        self._unsent = b""
        self._run(COMMAND_CYCLES)
        self.received = b""

    def write(self, frame: bytes) -> None:
        self._unsent += frame  # it goes with the next run, which halves the trips to the engine

    def receive(self, cycles: int) -> None:
        where = self._run(cycles)
        if b"\0" not in self.received:
            raise BuildFailure(Status.CRASHED, f"it has restarted without an answer, now {where}")

    def _run(self, cycles: int) -> str:
        """Run until the firmware waits for the host again, and return where it is."""
        frames, self._unsent = self._unsent, b""
        for done in range(0, cycles, SLICE_CYCLES):
            stop = self.engine.run(min(SLICE_CYCLES, cycles - done), b"" if done else frames)
            self.received += stop.sent
            if stop.state == "fault":
                raise BuildFailure(Status.CRASHED, stop.where)
            if stop.state == "endless":
                raise BuildFailure(Status.TIMED_OUT, f"endless loop {stop.where}")
            if stop.state != "running":
                self.note_waiting(done, cycles)
                return stop.where
            self.note_waiting(done + SLICE_CYCLES, cycles)
        reason = f"still running after {cycles:,} cycles, {stop.where}; {IF_IT_IS_SLOW}"
        raise BuildFailure(Status.TIMED_OUT, reason)
