"""The calls that the checks make, and how they make them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from lwcbench import kinds
from lwcbench.bench.devices.device import Fence, ForeignBuild, Seen, T
from lwcbench.bench.protocol.harness import COMMAND_CYCLES, PAINTS, PLAIN, Layout
from lwcbench.errors import BuildFailure, Glitch, Status
from lwcbench.kinds import Random, Vector
from lwcbench.model.keys import Call, Case
from lwcbench.stages.caller import Caller

FIRST_BYTES = (0x01, 0x47, 0x83, 0xCD)
SLOW_CYCLES, MOST_FOR_SLOW_CODE = 500_000, 35  # for a call of one byte; and bytes of a message
PATIENCE = 4  # an unusual call may take this many times as long as the slowest usual one


class Answer(NamedTuple):
    output: bytes
    cycles: int
    returned_failure: bool


class Broken(Exception):
    """The code has crashed or hung, and the chip has been reset."""


@contextmanager
def during(what: str) -> Iterator[None]:
    """Say in which call the code has crashed or hung."""
    try:
        yield
    except BuildFailure as failure:
        if failure.status in (Status.CRASHED, Status.TIMED_OUT):
            raise BuildFailure(failure.status, f"{failure}, during {what}") from None
        raise


class Prober:
    def __init__(self, caller: Caller, example: Vector) -> None:
        self.caller, self.device, self.kind = caller, caller.device, caller.kind
        self.example = example
        self.repeats_itself = True  # whether a call takes the same course the second time
        self._answers: dict[Call, Answer] = {}
        self._samples: dict[Case, Call] = {}

    def cases(self, message_bytes: int, ad_bytes: int) -> list[Case]:
        """One for each operation."""
        return self.kind.cases([message_bytes], [ad_bytes], lambda: self.example)

    def sample_from(self, case: Case, source: Random) -> Call:
        with during(f"the preparation of {case.operation} of {case.message_bytes} bytes"):
            make = partial(self.kind.sample, case, self.example, source, self.caller.evaluate)
            return self.device.retrying(make)[0]

    def sample(self, case: Case) -> Call:
        """Each part counts up, which makes it short to write down, and no two are alike."""
        if case not in self._samples:
            starts = iter(FIRST_BYTES)
            self._samples[case] = self.sample_from(case, lambda n: kinds.counting(n, next(starts)))
        return self._samples[case]

    def samples(self, message_bytes: int, ad_bytes: int) -> list[Call]:
        return [self.sample(case) for case in self.cases(message_bytes, ad_bytes)]

    def long_lengths(self) -> tuple[int, int]:
        """Very slow code gets a shorter message. No such code that we know has a larger block."""
        message_bytes, ad_bytes = self.kind.long_probe
        if self.answer(self.samples(1, 1)[0]).cycles > SLOW_CYCLES:
            return min(message_bytes, MOST_FOR_SLOW_CODE), ad_bytes
        return message_bytes, ad_bytes

    def _loaded(self, call: Call, layout: Layout, action: Callable[[], T]) -> T:
        return self.caller.with_room(call, layout._replace(guarded=True), action)

    def usually(self, call: Call, action: Callable[[], T]) -> T:
        """Load a call that any right code can run, and do `action`. A crash fails the build."""
        with during(self.kind.describe(call)):
            return self.device.retrying(partial(self._loaded, call, PLAIN, action))

    def _timed(self) -> Answer:
        cycles = self.device.harness.cycles()
        output = self.device.harness.output()
        return Answer(output, cycles, self.device.harness.returned_failure)

    def answer(self, call: Call) -> Answer:
        if call not in self._answers:
            self._answers[call] = self.usually(call, self._timed)
        return self._answers[call]

    def watched(self, call: Call, records: bool, fences: list[Fence]) -> Seen:
        """Run the loaded call, on a simulated chip."""
        assert self.device.counters

        def pulse() -> None:
            self._answers[call] = self._timed()

        return self.device.counters.watch(pulse, records, fences)

    def deadline(self, usual: Call) -> int:
        """In cycles. The rest is for painting the RAM, and for a key's set-up."""
        self.answer(usual)
        slowest = max(answer.cycles for answer in self._answers.values())
        return PATIENCE * slowest + COMMAND_CYCLES

    def at_risk(self, call: Call, layout: Layout, action: Callable[[], T]) -> T:
        """Load a call that may break the code, and do `action`.

        A board cannot tell that from a glitch, unless it happens twice with a sound link between.
        """
        tries_left = 1 if self.device.counters else 2
        while True:
            try:
                result = self._loaded(call, layout, action)
                self.device.confirm_build()
            except (BuildFailure, Glitch, ForeignBuild) as symptom:
                self.device.reset()
                self.device.retrying(self.device.confirm_build)
                if isinstance(symptom, BuildFailure) and symptom.status is Status.TOO_LARGE:
                    raise
                if not (tries_left := tries_left - 1):
                    raise Broken(str(symptom).partition(";")[0]) from None
            else:
                return result

    def output_in(self, call: Call, layout: Layout) -> bytes:
        harness, deadline = self.device.harness, self.deadline(call)

        def untimed() -> bytes:  # which an emulator runs faster
            harness.inspect(PAINTS[0], deadline)
            return harness.output()

        return self.at_risk(call, layout, untimed)
