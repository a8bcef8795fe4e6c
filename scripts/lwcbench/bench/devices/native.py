"""The native device: the harness as a process of this machine, pinned to one of its cores."""

import os
import select
import signal
import subprocess
import time
from contextlib import ExitStack, suppress

from lwcbench.bench.devices import cores
from lwcbench.bench.devices.device import IF_IT_IS_SLOW, Deterministic, now
from lwcbench.errors import BenchFault, BuildFailure, Status
from lwcbench.model import EnergySource, Image, locks, paths
from lwcbench.model.settings import HostSettings
from lwcbench.model.wiring import NativeWiring

SPARE_SECONDS = 5.0  # on top of every deadline, for a machine that is busy
READ_BYTES = 4096


class Native(Deterministic):
    """Its harness counts nanoseconds where a chip's counts cycles."""

    jitter_cycles = None

    def __init__(self, wiring: NativeWiring, image: Image, cleanup: ExitStack) -> None:
        super().__init__(wiring, image, cleanup)
        cleanup.enter_context(locks.held(paths.cache() / "host.lock"))
        self.clock_hz = wiring.clock_hz
        self._launcher, self._machine = wiring.launcher, wiring.machine
        self._running = cleanup.enter_context(ExitStack())

    def program(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._running.close()
        command = [*filter(None, [self._launcher]), self.image.files.elf.absolute()]
        pipe, core = subprocess.PIPE, cores.fastest(os.sched_getaffinity(0))
        env = os.environ | {"LWCBENCH_PMU_TYPE": str(core.pmu_type)}
        try:
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, bufsize=0, env=env
            )
        except OSError as error:
            raise BenchFault(
                f"{command[0]} does not start ({error.strerror}); it must be compiled for this "
                "machine, and its folder must allow programs"
            ) from None
        self._running.enter_context(self._process)
        self._running.callback(self._process.kill)
        self.received = b""
        with suppress(ProcessLookupError):
            os.sched_setaffinity(self._process.pid, [core.number])

    def settings(self, energy_source: EnergySource) -> HostSettings:
        """Whether there are cycles is known only once a call has been timed."""
        usual = super().settings(energy_source).replaced(clock_hz=0).given()
        return HostSettings(**usual, machine=self._machine, time=now())

    def write(self, frame: bytes) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # the next read says how it has ended
            self._process.stdin.write(frame)

    def receive(self, cycles: int) -> None:
        replies, seconds = self._process.stdout, cycles / self.clock_hz + SPARE_SECONDS
        assert replies
        deadline = time.monotonic() + seconds
        while b"\0" not in self.received:
            if not select.select([replies], [], [], max(deadline - time.monotonic(), 0))[0]:
                reason = f"still running after {seconds:.0f} s; {IF_IT_IS_SLOW}"
                raise BuildFailure(Status.TIMED_OUT, reason)
            if not (more := replies.read(READ_BYTES)):
                raise self._ending()
            self.received += more

    def _ending(self) -> BuildFailure | BenchFault:
        status = self._process.wait()
        if status >= 0:
            return BuildFailure(Status.CRASHED, f"it ends its process, with the status {status}")
        cause = f"signal {-status} ({signal.strsignal(-status)})"
        if -status in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL, signal.SIGHUP):
            return BenchFault(f"the harness was stopped from outside, by {cause}; run again")
        return BuildFailure(Status.CRASHED, f"its process ends with {cause}")
