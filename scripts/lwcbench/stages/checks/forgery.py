"""Whether code that checks a tag refuses what it must, and gives nothing away when it does."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial

from lwcbench.bench.protocol.harness import PAINTS, Layout
from lwcbench.kinds import Call, Operation, Vector
from lwcbench.kinds.operation import REJECTED, Buffer
from lwcbench.model import Finding
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks.probe import ONE_BYTE, Broken, Prober, during
from lwcbench.stages.samples import seeded_bytes

SAFE_TAG_BYTES = 6  # with so many, no forgery passes by chance
LEAKED_RUN = 4  # bytes of plaintext in a row, which are no chance either
Change = Callable[[bytearray], None]


def tag_bytes(caller: Caller, operation: Operation) -> int:
    return caller.sizes[operation.tag] if operation.tag else 0


def authenticated(operation: Operation) -> list[Buffer]:
    """The inputs of which a change must be refused. That leaves out the key."""
    return [buffer for buffer in operation.inputs if buffer.varies or not buffer.is_secret]


def flipping(*places: int, bits: int = 0x80) -> Change:
    """Two differences of 0x80 cancel in a sum of bytes too."""

    def change(part: bytearray) -> None:
        for place in places:
            part[place] ^= bits

    return change


def _shifting(up: int, down: int) -> Change:
    """One byte grows by as much as another shrinks. Neither carries into its neighbour."""

    def change(part: bytearray) -> None:
        step = 1 if part[up] < 0xFF and part[down] > 0 else -1
        part[up], part[down] = (part[up] + step) % 256, (part[down] - step) % 256

    return change


def forged(call: Call, change: Change, name: str | None = None) -> Call:
    """Without a name, it changes the last input, which ends with the tag."""
    name = name or call.operation.inputs[-1].name
    part = bytearray(call.parts[name])
    change(part)
    return call.with_parts({name: bytes(part)})


def _changes(operation: Operation, size: int) -> Iterator[tuple[str, str, Change]]:
    """Each in words, and the part that it changes. The tag is the end of the last input.

    A comparison by words lets bytes cancel that are a word apart, and the pairs with the first or
    the last byte have every such distance.
    """
    *others, last = (buffer.name for buffer in authenticated(operation))
    for at in range(size):
        bits = 1 << at % 8
        yield f"byte {at} of the tag changed", last, flipping(at - size, bits=bits)
    for one, other in itertools.combinations(range(size), 2):
        if one == 0 or other == size - 1:
            pair, places = f"bytes {one} and {other} of the tag", (one - size, other - size)
            yield f"the top bit of {pair} changed", last, flipping(*places)
            yield f"{pair} changed so that their sum stays", last, _shifting(*places)
    for name in [last, *others]:
        yield f"the first byte of the {name} changed", name, flipping(0, bits=1)


def is_accepted(output: bytes) -> bool:
    return not output.startswith(REJECTED)


def forgeries(prober: Prober) -> list[Finding]:
    """With a short tag, a change must pass for several keys, or else it has passed by chance."""
    caller, operation = prober.caller, prober.kind.opening
    if not operation.tag:
        return []
    case, size = prober.case(operation, *ONE_BYTE), tag_bytes(caller, operation)
    calls = [prober.sample(case)]
    while len(calls) * max(size, 1) < SAFE_TAG_BYTES:
        calls.append(prober.sample_from(case, lambda count: seeded_bytes(count, len(calls))))

    for words, name, change in _changes(operation, size):
        outputs = (prober.answer(forged(call, change, name)).output for call in calls)
        if calls[0].parts[name] and all(map(is_accepted, outputs)):
            caller.note(Finding.ACCEPTS_FORGERY, f"it accepts a forgery with {words}", calls[0])
            break
    return [Finding.ACCEPTS_FORGERY]


def try_with_vector(caller: Caller, call: Call, output_of: Callable[[Call], bytes]) -> None:
    """Code may skip its comparison at some lengths. Each changes another bit of the tag."""
    size, (first, second) = tag_bytes(caller, call.operation), call.lengths
    if size >= SAFE_TAG_BYTES:
        at = size - 1 - first % size
        change = flipping(at - size, bits=1 << second % 8)
        with during(call):
            output = output_of(forged(call, change))
        if is_accepted(output):
            what = f"it accepts a forgery with byte {at} of the tag changed"
            caller.note(Finding.ACCEPTS_FORGERY, what, call)


def try_invalid(caller: Caller, vector: Vector, file: str) -> None:
    call = caller.kind.opening.call(vector)
    with during(call):
        if is_accepted(caller.output_of(call)):
            what = f"it accepts a test that {file} calls invalid"
            caller.note(Finding.ACCEPTS_FORGERY, what, call)


def _leaked_bytes(left: bytes, plaintext: bytes) -> int:
    """Amid other text, only a run of right bytes counts. Amid wiped bytes, each one does."""
    right = [mine == theirs for mine, theirs in zip(left, plaintext, strict=True)]
    wrong = {byte for byte, is_right in zip(left, right, strict=True) if not is_right}
    runs = (len(list(run)) for is_right, run in itertools.groupby(right) if is_right)
    return sum(right) if len(wrong) <= 1 or max(runs, default=0) >= LEAKED_RUN else 0


def leak(prober: Prober) -> list[Finding]:
    caller, (call,) = prober.caller, prober.samples(prober.long_lengths(), Finding.LEAKS_PLAINTEXT)
    if not tag_bytes(caller, call.operation):
        return []
    output = prober.answer(forged(call, flipping(-1))).output
    if is_accepted(output):
        return []
    if count := _leaked_bytes(output[1:], prober.answer(call).output[1:]):
        what = f"it refuses a changed tag, but leaves {count} bytes of plaintext in its output"
        caller.note(Finding.LEAKS_PLAINTEXT, what, call)
    return [Finding.LEAKS_PLAINTEXT]


def _misdeed(prober: Prober, deadline: int) -> str | None:
    """What the loaded call does in place of a plain refusal."""
    found = prober.device.harness.inspect(PAINTS[0], deadline)
    if is_accepted(prober.device.harness.output()):
        return "accepts"
    if found.past_output or found.before_output or found.parts:
        return "writes outside its output for"
    return None


def short_ciphertext(prober: Prober) -> list[Finding]:
    """Whatever goes wrong in these calls is this finding and no other."""
    caller, (call,) = prober.caller, prober.samples((0, 0), Finding.SHORT_CIPHERTEXT)
    size = tag_bytes(caller, call.operation)
    attempt = partial(_misdeed, prober, prober.deadline(call))
    for cut in sorted({min(1, size), min(size, 255)} - {0}):
        subject = f"a ciphertext of {size - cut} bytes, with a tag of {size}"
        try:
            misdeed = prober.at_risk(call, Layout(cut=cut), attempt)
        except Broken as cause:
            misdeed, subject = "breaks down on", f"{subject} ({cause})"
        if misdeed:
            caller.findings[Finding.SHORT_CIPHERTEXT] = f"it {misdeed} {subject}"
            prober.device.reset()
            break
    return [Finding.SHORT_CIPHERTEXT]
