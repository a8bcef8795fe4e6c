"""Measuring one run: its stack, its cycles, and whatever the bench's instrument observes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from lwcbench.catalog.kinds import Check
from lwcbench.devices.device import Tally
from lwcbench.instruments.instrument import Observation
from lwcbench.link import refusals
from lwcbench.link.protocol import PAINTS
from lwcbench.measuring.bench import Bench
from lwcbench.measuring.samples import seeded_bytes
from lwcbench.model.capturefile import Run
from lwcbench.model.errors import BuildFailure, Glitch
from lwcbench.model.keys import Call, Case
from lwcbench.model.records import Plan
from lwcbench.model.terms import Status

TIMER_SLACK = 2  # the cycles by which the chip's timer may differ from a simulator's count


class Meter:
    def __init__(self, bench: Bench, case: Case, plan: Plan, known_stack_bytes: int) -> None:
        self.device, self.instrument = bench.device, bench.instrument
        self.case, self.plan, self.known_stack_bytes = case, plan, known_stack_bytes
        self.settings = bench.set_up(plan)
        self._harness_tally: Tally | None = None
        self._instructions: int | None = None

    def run(self, number: int, call: Call, expected: bytes | None) -> Run:
        """Measure one input. Without an `expected` output, its calls must agree with each other."""
        run = self.device.retrying(partial(self._try_run, number, call, expected))
        run.retries, self.device.retries = self.device.retries, []
        return run

    def _try_run(self, number: int, call: Call, expected: bytes | None) -> Run:
        harness = self.device.harness
        stack_bytes, heap_bytes = self._memory(call)
        if expected is None:
            expected = harness.output()

        cycles, observation = self._time(number)
        output = harness.output()
        self.device.confirm_build()
        if output != expected:
            subject = (
                f"output in run {number}, of {refusals.describe(call, self.device.image.record)}"
            )
            complaint = Check(call, expected, subject).complaint(output)
            raise BuildFailure(Status.WRONG_OUTPUT, complaint)

        run = Run(cycles, stack_bytes, output.hex(), self._instructions, input=call.data)
        run.heap_bytes = heap_bytes
        if self.instrument and observation:
            self.instrument.check(observation)
            return replace(run, **observation._asdict())
        return run

    def _memory(self, call: Call) -> tuple[int, int]:
        """Load the call, and return its stack and its heap. The heap is that of a single call."""
        self.device.clear_heap()
        self.device.confirm_build()
        harness = self.device.harness
        harness.load(call, self.known_stack_bytes)
        first = harness.stack_bytes(PAINTS[0])
        heap_bytes = harness.heap_bytes() if self.device.image.record.uses_heap else 0
        return max(first, harness.stack_bytes(PAINTS[1])), heap_bytes

    def _time(self, number: int) -> tuple[int, Observation | None]:
        """Time the loaded call, then repeat it for the instrument, which needs its length."""
        if not self.instrument:
            self._calibrate()
            cycles = self.device.harness.cycles()
            self._repeat(cycles)
            return cycles, None

        self.instrument.calibrate(self._calibrate)
        cycles = self.device.harness.cycles()
        call, seeds = partial(self._repeat, cycles), partial(self._noise_seed, number)
        return cycles, self.instrument.observe(call, cycles, seeds)

    def _counted(self, pulse: Callable[[], object]) -> Tally | None:
        if self.device.counters:
            return self.device.counters.count(pulse)
        pulse()
        return None

    def _calibrate(self) -> None:
        self._harness_tally = self._counted(self.device.harness.calibrate)

    def _repeat(self, cycles: int) -> None:
        """Run the call again. It must take the same cycles, by every count that the device has."""
        tally = self._counted(partial(self._expect_cycles, cycles))
        if tally and self._harness_tally:
            self._instructions = tally.instructions - self._harness_tally.instructions
            counted = tally.cycles - self._harness_tally.cycles
            if abs(counted - cycles) > TIMER_SLACK:
                raise Glitch(
                    f"the simulator and the chip's timer disagree: they count {counted} and "
                    f"{cycles} cycles"
                )

    def _expect_cycles(self, expected: int) -> None:
        cycles = self.device.harness.cycles()
        if cycles != expected:
            raise Glitch(f"the same input takes {expected} cycles and then {cycles}")

    def _noise_seed(self, number: int, recording: int) -> int:
        """The seed follows the image and not its name, so that two equal images tie."""
        build_id = self.device.image.record.build_id
        seed = seeded_bytes(8, self.plan.seed, build_id, self.case, number, recording)
        return int.from_bytes(seed)
