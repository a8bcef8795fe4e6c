"""Measuring one run: its stack, its cycles, and whatever the bench's instrument observes."""

from functools import partial

from lwcbench.bench.connection import Bench
from lwcbench.bench.devices.engine import Stack, Tally
from lwcbench.bench.protocol.harness import PAINTS, PLAIN
from lwcbench.errors import BuildFailure, Glitch, Status
from lwcbench.kinds import Call, Check
from lwcbench.model import Case, EnergySource, Plan
from lwcbench.model.runs import Counted, Observation, Run, Time
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks.probe import during
from lwcbench.stages.samples import seeded_bytes

TIMER_SLACK = 2  # the cycles by which the chip's timer may differ from a simulator's count
TRACED_CYCLES = 40_000_000  # of a message in pieces, which goes on in the same way
LOST_OVERFLOW = 2**15  # a timer of 16 bits that falls further behind has lost one


class Meter:
    def __init__(self, bench: Bench, case: Case, plan: Plan, caller: Caller) -> None:
        self.device, self.instrument, self.caller = bench.device, bench.instrument, caller
        self.case, self.plan = case, plan
        self.settings = bench.set_up(plan)
        self._harness_tally = Tally()
        self._harness_stack: Stack | None = None
        self._instructions: int | None = None
        self._output, self._reserved_bytes = b"", 0  # of the last timed call
        self._can_repeat = caller.can_repeat(case.operation)

    def run(
        self, number: int, call: Call, expected: bytes | None, decoy: Call | None = None
    ) -> Run:
        """Measure one input. Without an `expected` output, its calls must agree with each other.

        A `decoy` runs before each timed call.
        """
        with during(call):
            run = self.device.retrying(partial(self._try_run, number, call, expected, decoy))
        if number == 1 and isinstance(run.time, Counted):
            cycles = self.device.retrying(partial(self._first_call_cycles, call))
            run.time = run.time._replace(first_call_cycles=cycles)
        run.retries, self.device.retries = self.device.retries, []
        return run

    def _try_run(self, number: int, call: Call, expected: bytes | None, decoy: Call | None) -> Run:
        harness, caller = self.device.harness, self.caller
        self.device.confirm_build()
        stack_bytes, heap_bytes = caller.with_room(call, PLAIN, partial(self._memory, number, call))
        if expected is None:
            expected = harness.output()

        caller.load_to_time(call, decoy)
        caller.warm_up()
        time, observation = self._time(number)
        output = self._output
        self.device.confirm_build()
        caller.heed_return(call, is_known_right=False)
        stack_bytes = max(stack_bytes, self._reserved_bytes)
        if self.caller.built.has_constructors:
            stack_bytes = max(stack_bytes, harness.constructor_stack_bytes())
        # An XOF may give more, or less.
        differs = output[: len(expected)] != expected[: len(output)]
        if differs and self._can_repeat:
            subject = f"output in run {number}, of {call}"
            complaint = Check(call, expected, subject).complaint(output)
            raise BuildFailure(Status.WRONG_OUTPUT, complaint)

        if self.instrument and observation:
            self.instrument.check(observation)
        return Run(time, observation, stack_bytes, heap_bytes, call.data, output.hex())

    def _memory(self, number: int, call: Call) -> tuple[int, int]:
        """The stack and the heap of the loaded call. The heap is that of a single call."""
        paint, other = PAINTS if number % 2 else reversed(PAINTS)
        stack_bytes = self.caller.inspect(call, paint).stack_bytes
        heap_bytes = self.device.harness.heap_bytes() if self.caller.built.uses_heap else 0
        if number == 1 or not self.device.counters:  # a simulated chip shows its stack pointer too
            self.device.harness.refill()
            stack_bytes = max(stack_bytes, self.caller.inspect(call, other).stack_bytes)
        return stack_bytes, heap_bytes

    def _first_call_cycles(self, call: Call) -> int:
        self.device.reset()
        self.caller.load_to_time(call)
        self.device.harness.calibrate()
        return self.device.harness.cycles()

    def _time(self, number: int) -> tuple[Time, Observation | None]:
        """Time the loaded call, then repeat it for the instrument, which needs its length."""
        if not self.instrument:
            self._calibrate()
            cycles = self._checked_call()
            if number == 1 or not self.device.counters or self.caller.built.can_remember:
                self._checked_call(cycles)  # a simulated chip without memory cannot differ
            return Counted(cycles, self._instructions), None
        self.instrument.calibrate(self._calibrate)
        cycles = observed = self._call()
        call, seeds = partial(self._checked_call, cycles), partial(self._noise_seed, number)
        if self.instrument.energy_source is EnergySource.INA219:
            self.caller.load_to_loop()
        elif self.case.parameters.chunk_bytes:
            observed = min(cycles, TRACED_CYCLES)
        observation = self.instrument.observe(call, observed, seeds)
        return Counted(cycles, self._instructions), observation

    def _call(self) -> int:
        """The input is renewed afterwards, so that nothing comes between arming and calling."""
        cycles, counters = self.device.harness.cycles(), self.device.counters
        self._output = self.device.harness.output()
        if counters and self._harness_stack:  # it knows of stack that was taken and never written
            self._reserved_bytes = counters.stack().beyond(self._harness_stack)
        self.caller.renew()
        return cycles

    def _calibrate(self) -> None:
        before = self.device.tally()
        self.device.harness.calibrate()
        self._harness_tally = self.device.tally() - before
        if self.device.counters:
            self._harness_stack = self.device.counters.stack()

    def _checked_call(self, expected: int | None = None) -> int:
        """It must take the same cycles as before, and by every count that the device has."""
        before = self.device.tally()
        cycles = self._call()
        differs = expected is not None and abs(cycles - expected) > (self.device.jitter_cycles or 0)
        if differs and self._can_repeat:
            raise Glitch(f"the same input takes {expected} cycles and then {cycles}")
        if self.device.counters:
            counted, self._instructions = self.device.tally() - before - self._harness_tally
            if counted - cycles > LOST_OVERFLOW:
                raise BuildFailure(
                    Status.CRASHED,
                    "it keeps interrupts disabled for so long that the timer loses an overflow, "
                    f"and counts {cycles} of its {counted} cycles",
                )
            if abs(counted - cycles) > TIMER_SLACK:
                raise Glitch(
                    f"the simulator counts {counted} cycles, and the chip's timer {cycles}"
                )
        return cycles

    def _noise_seed(self, number: int, recording: int) -> int:
        """The seed follows the image and not its name, so that two equal images tie."""
        build_id = self.caller.built.build_id
        seed = seeded_bytes(8, self.plan.seed, build_id, self.case, number, recording)
        return int.from_bytes(seed)
