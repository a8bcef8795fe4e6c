"""The default device: a chip that one of the engines in simulators/ simulates."""

from contextlib import ExitStack

from lwcbench.bench.devices import cores
from lwcbench.bench.devices.device import Deterministic
from lwcbench.bench.devices.engine import Engine
from lwcbench.bench.protocol.harness import COMMAND_CYCLES
from lwcbench.errors import BuildFailure, Status
from lwcbench.model import Image, SimulatorWiring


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
        stop = self.engine.run(cycles, frames)
        if stop.state == "fault":
            raise BuildFailure(Status.CRASHED, stop.where)
        if stop.state == "endless":
            raise BuildFailure(Status.TIMED_OUT, f"endless loop {stop.where}")
        if stop.state == "running":
            reason = f"still running after {cycles:,} cycles, {stop.where}"
            raise BuildFailure(Status.TIMED_OUT, reason)
        self.received += stop.sent
        return stop.where
