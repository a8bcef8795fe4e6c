"""The native device: the harness as a process of this machine, pinned to one of its cores."""

import os
import select
import signal
import subprocess
import time
from contextlib import ExitStack, suppress

from lwcbench.bench.devices import cores
from lwcbench.bench.devices.device import Deterministic, now
from lwcbench.errors import BenchFault, BuildFailure, Status
from lwcbench.model import locks, paths
from lwcbench.model.image import Image
from lwcbench.model.settings import HostSettings
from lwcbench.model.terms import CycleSource, EnergySource
from lwcbench.model.wiring import NativeWiring

SPARE_SECONDS = 5.0  # on top of every deadline, for a machine that is busy
READ_BYTES = 4096


class Native(Deterministic):
    """Its harness counts nanoseconds where a chip's counts cycles."""

    jitter_cycles = None

    def __init__(self, wiring: NativeWiring, image: Image, cleanup: ExitStack) -> None:
        super().__init__(wiring, image, cleanup)
        cleanup.enter_context(locks.held(paths.cache() / "host.lock"))
        self.clock_hz, self._received = wiring.clock_hz, b""
        self._launcher, self._machine = wiring.launcher, wiring.machine
        self._running = cleanup.enter_context(ExitStack())

    def program(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._running.close()
        command = [*filter(None, [self._launcher]), self.image.files.elf.absolute()]
        pipe, core = subprocess.PIPE, cores.fastest(os.sched_getaffinity(0))
        variables = os.environ | {"LWCBENCH_PMU_TYPE": str(core.pmu_type)}
        try:
            self._process = subprocess.Popen(
                command,
                stdin=pipe,
                stdout=pipe,
                stderr=subprocess.DEVNULL,
                bufsize=0,
                env=variables,
            )
        except OSError as error:
            raise BenchFault(
                f"{command[0]} does not start ({error.strerror}); it must be compiled for this "
                "machine, and its folder must allow programs"
            ) from None
        self._running.enter_context(self._process)
        self._running.callback(self._process.kill)
        self._received = b""
        with suppress(ProcessLookupError):
            os.sched_setaffinity(self._process.pid, [core.number])

    def settings(self, energy_source: EnergySource) -> HostSettings:
        """Whether there are cycles is known only once a call has been timed."""
        return HostSettings(
            clock_hz=0,
            cycle_source=CycleSource.TIME_ONLY,
            energy_source=energy_source,
            machine=self._machine,
            time=now(),
        )

    def write(self, frame: bytes) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # the next read says how it has ended
            self._process.stdin.write(frame)

    def read_frame(self, cycles: int) -> bytes:
        replies, seconds = self._process.stdout, cycles / self.clock_hz + SPARE_SECONDS
        assert replies
        deadline = time.monotonic() + seconds
        while b"\0" not in self._received:
            if not select.select([replies], [], [], max(deadline - time.monotonic(), 0))[0]:
                raise BuildFailure(Status.TIMED_OUT, f"still running after {seconds:.0f} s")
            if not (more := replies.read(READ_BYTES)):
                raise self._ending()
            self._received += more
        frame, _, self._received = self._received.partition(b"\0")
        return frame

    def _ending(self) -> BuildFailure | BenchFault:
        status = self._process.wait()
        if status >= 0:
            return BuildFailure(Status.CRASHED, f"it ends its process, with the status {status}")
        cause = f"signal {-status} ({signal.strsignal(-status)})"
        if -status in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL, signal.SIGHUP):
            return BenchFault(f"the harness was stopped from outside, by {cause}; run again")
        return BuildFailure(Status.CRASHED, f"its process ends with {cause}")
