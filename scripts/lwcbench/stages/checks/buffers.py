"""Whether the code keeps to its buffers, and copes with them wherever they lie."""

from collections.abc import Iterable
from functools import partial

from lwcbench.bench.devices.engine import Fence
from lwcbench.bench.protocol.harness import ODD_OUTPUT, Layout
from lwcbench.kinds import Call
from lwcbench.model import Finding
from lwcbench.stages import round_trip
from lwcbench.stages.checks.probe import Broken, Lengths, Prober

SHORT_LENGTHS = [(0, 0), (1, 1), (6, 13)]  # the long ones are the kind's
EMPTY_LENGTHS = [(0, 0), (1, 0), (0, 1)]
# The C library's may read the rest of an aligned word, which is no fault of their caller's.
READ_WHOLE_WORDS = {"memcpy", "memmove", "memcmp"}


def _calls(prober: Prober, every: list[Lengths], check: Finding) -> list[Call]:
    """Each once, although an operation may be the same at several of these lengths."""
    return list(dict.fromkeys(c for lengths in every for c in prober.samples(lengths, check)))


def _fences(call: Call, spans: Iterable[range], room: int, word_bytes: int) -> list[Fence]:
    fences = []
    for span in spans:
        end_of_word = span.stop + -span.stop % word_bytes
        if Finding.WRITES_INPUT in call.operation.checks:
            fences.append(Fence("w", span))
        fences.append(Fence("r", range(span.start - room, span.start)))
        fences.append(Fence("r", range(end_of_word, span.stop + room)))
    return fences


def _watch_inputs(prober: Prober, call: Call) -> bool:
    """Run the loaded call with fences. Return whether there was room for them."""
    room, spans = prober.caller.layout.room, {}
    for index, (name, part) in enumerate(call.parts.items()):
        start = prober.device.harness.address_of(index)
        spans[name] = range(start, start + len(part))

    seen = prober.watched(call, True, _fences(call, spans.values(), room, word_bytes=1))
    if seen.read and seen.read.function in READ_WHOLE_WORDS:
        prober.device.harness.refill()
        seen = prober.watched(call, True, _fences(call, spans.values(), room, word_bytes=4))

    if seen.write:
        name = next(name for name, span in spans.items() if seen.write.address in span)
        what = f"{prober.caller.place(seen.write)} writes to its {name}"
        prober.caller.note(Finding.WRITES_INPUT, what, call)
    if seen.read and Finding.READS_PAST_INPUT not in prober.caller.findings:
        at = seen.read.address
        name = min(spans, key=lambda n: min(abs(at - spans[n].start), abs(at - spans[n].stop)))
        side = "before the start" if at < spans[name].start else "past the end"
        what = f"{prober.caller.place(seen.read)} reads {side} of its {name}"
        prober.caller.note(Finding.READS_PAST_INPUT, what, call)
    return room > 0


def trespass(prober: Prober) -> list[Finding]:
    """Only a simulated chip shows a read, or a write that the code undoes again."""
    if not prober.device.counters:
        return []
    every = [*SHORT_LENGTHS, prober.long_lengths()]
    calls = _calls(prober, every, Finding.READS_PAST_INPUT)
    fenced = [prober.usually(call, partial(_watch_inputs, prober, call)) for call in calls]
    return [Finding.READS_PAST_INPUT] if all(fenced) else []


def _is_wrong(prober: Prober, call: Call, output: bytes) -> bool:
    if prober.caller.can_repeat(call.operation.name):
        return output != prober.answer(call).output
    return bool(round_trip.complaint(prober.caller, call, output))


def _try(prober: Prober, finding: Finding, call: Call, layout: Layout, condition: str) -> None:
    if finding in prober.caller.findings:
        return
    try:
        usual = prober.answer(call)
        output = prober.output_in(call, layout)
        if prober.device.harness.returned_failure and not usual.returned_failure:
            prober.caller.note(finding, f"it returns a failure if {condition}", call)
        elif _is_wrong(prober, call, output):
            prober.caller.note(finding, f"its output is wrong if {condition}", call)
    except Broken as cause:
        prober.caller.note(finding, f"it breaks down if {condition} ({cause})", call)


def alignment(prober: Prober) -> list[Finding]:
    """Code may test the address of one buffer and trust the others, so each is odd alone too."""
    for call in prober.samples(prober.long_lengths(), Finding.NEEDS_ALIGNMENT):
        bits = {name: 1 << index for index, name in enumerate(call.operation.part_names)}
        if call.operation.output:
            bits["output"] = ODD_OUTPUT
        choices = {f"its {name} is": bit for name, bit in bits.items()}
        choices["all of its buffers are"] = sum(bits.values())
        for subject, odd in choices.items():
            condition = f"{subject} at an odd address"
            _try(prober, Finding.NEEDS_ALIGNMENT, call, Layout(odd=odd), condition)
    return [Finding.NEEDS_ALIGNMENT]


def in_place(prober: Prober) -> list[Finding]:
    for call in _calls(prober, [SHORT_LENGTHS[-1], prober.long_lengths()], Finding.NOT_IN_PLACE):
        condition = f"its {list(call.parts)[-1]} lies where the output goes"
        _try(prober, Finding.NOT_IN_PLACE, call, Layout(in_place=True), condition)
    return [Finding.NOT_IN_PLACE]


def null(prober: Prober) -> list[Finding]:
    """Callers pass null for a buffer that is empty."""
    if not prober.caller.built.takes_options:
        return []
    condition = "an empty buffer is a null pointer"
    for call in _calls(prober, EMPTY_LENGTHS, Finding.REJECTS_NULL):
        if call.parameters.message_bytes == 0 or b"" in call.inputs:
            _try(prober, Finding.REJECTS_NULL, call, Layout(null=True), condition)
    return [Finding.REJECTS_NULL]
