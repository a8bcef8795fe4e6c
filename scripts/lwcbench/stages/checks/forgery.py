"""Whether an authenticated cipher refuses what it must, and gives nothing away when it does."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial

from lwcbench.bench.protocol.harness import PAINTS, Layout
from lwcbench.kinds import Vector
from lwcbench.kinds.aead import DECRYPT, REJECTED, decryption_of
from lwcbench.model.keys import Call, Case
from lwcbench.model.terms import Finding
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks.probe import Broken, Prober, during
from lwcbench.stages.samples import seeded_bytes

SAFE_TAG_BYTES = 6  # with so many, no forgery passes by chance
LEAKED_RUN = 4  # bytes of plaintext in a row, which are no chance either
Change = Callable[[bytearray], None]


def decryption(prober: Prober, message_bytes: int, ad_bytes: int) -> Case:
    return Case(prober.kind.operations[DECRYPT], message_bytes, ad_bytes)


def tag_bytes(caller: Caller) -> int:
    return caller.sizes["CRYPTO_ABYTES"]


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


def forged(caller: Caller, call: Call, change: Change, name: str = "ciphertext") -> Call:
    part = bytearray(caller.parts(call)[name])
    change(part)
    return caller.kind.with_parts(call, caller.sizes, {name: bytes(part)})


def _changes(size: int) -> Iterator[tuple[str, str, Change]]:
    """Each in words, and the part that it changes. The tag is the end of the ciphertext.

    A comparison by words lets bytes cancel that are a word apart, and the pairs with the first or
    the last byte have every such distance.
    """
    for at in range(size):
        bits = 1 << at % 8
        yield f"byte {at} of the tag changed", "ciphertext", flipping(at - size, bits=bits)
    for one, other in itertools.combinations(range(size), 2):
        if one == 0 or other == size - 1:
            pair, places = f"bytes {one} and {other} of the tag", (one - size, other - size)
            yield f"the top bit of {pair} changed", "ciphertext", flipping(*places)
            yield f"{pair} changed so that their sum stays", "ciphertext", _shifting(*places)
    for name in ("ciphertext", "nonce", "associated data"):
        yield f"the first byte of the {name} changed", name, flipping(0, bits=1)


def _accepts(prober: Prober, call: Call) -> bool:
    return not prober.answer(call).output.startswith(REJECTED)


def forgeries(prober: Prober) -> list[Finding]:
    """With a short tag, a change must pass for several keys, or else it has passed by chance."""
    caller, case, size = prober.caller, decryption(prober, 1, 1), tag_bytes(prober.caller)
    calls = [prober.sample(case)]
    while len(calls) * max(size, 1) < SAFE_TAG_BYTES:
        calls.append(prober.sample_from(case, lambda count: seeded_bytes(count, len(calls))))

    for words, name, change in _changes(size):
        if not caller.parts(calls[0])[name]:
            continue
        if all(_accepts(prober, forged(caller, call, change, name)) for call in calls):
            caller.note(Finding.ACCEPTS_FORGERY, f"it accepts a forgery with {words}", calls[0])
            break
    return [Finding.ACCEPTS_FORGERY]


def try_with_vector(caller: Caller, call: Call, output_of: Callable[[Call], bytes]) -> None:
    """Code may skip its comparison at some lengths. Each changes another bit of the tag."""
    size = tag_bytes(caller) if caller.kind.has_tag else 0
    if call.operation == DECRYPT and size >= SAFE_TAG_BYTES:
        at = size - 1 - call.message_bytes % size
        change = flipping(at - size, bits=1 << call.ad_bytes % 8)
        with during(caller.kind.describe(call)):
            output = output_of(forged(caller, call, change))
        if not output.startswith(REJECTED):
            what = f"it accepts a forgery with byte {at} of the tag changed"
            caller.note(Finding.ACCEPTS_FORGERY, what, call)


def try_invalid(caller: Caller, vector: Vector, file: str) -> None:
    call = decryption_of(vector)
    with during(caller.kind.describe(call)):
        if not caller.output_of(call).startswith(REJECTED):
            caller.note(
                Finding.ACCEPTS_FORGERY, f"it accepts a test that {file} calls invalid", call
            )


def _leaked_bytes(left: bytes, plaintext: bytes) -> int:
    """Amid other text, only a run of right bytes counts. Amid wiped bytes, each one does."""
    right = [mine == theirs for mine, theirs in zip(left, plaintext, strict=True)]
    wrong = {byte for byte, is_right in zip(left, right, strict=True) if not is_right}
    runs = (len(list(run)) for is_right, run in itertools.groupby(right) if is_right)
    return sum(right) if len(wrong) <= 1 or max(runs, default=0) >= LEAKED_RUN else 0


def leak(prober: Prober) -> list[Finding]:
    caller, call = prober.caller, prober.sample(decryption(prober, *prober.long_lengths()))
    if not tag_bytes(caller):
        return []
    output = prober.answer(forged(caller, call, flipping(-1))).output
    if not output.startswith(REJECTED):
        return []
    if count := _leaked_bytes(output[1:], prober.answer(call).output[1:]):
        what = f"it refuses a changed tag, but leaves {count} bytes of plaintext in its output"
        caller.note(Finding.LEAKS_PLAINTEXT, what, call)
    return [Finding.LEAKS_PLAINTEXT]


def _misdeed(prober: Prober, deadline: int) -> str | None:
    """What the loaded call does in place of a plain refusal."""
    found = prober.device.harness.inspect(PAINTS[0], deadline)
    if not prober.device.harness.output().startswith(REJECTED):
        return "accepts"
    if found.past_output or found.before_output or found.parts:
        return "writes outside its output for"
    return None


def short_ciphertext(prober: Prober) -> list[Finding]:
    """Whatever goes wrong in these calls is this finding and no other."""
    caller, call = prober.caller, prober.sample(decryption(prober, 0, 0))
    size, attempt = tag_bytes(caller), partial(_misdeed, prober, prober.deadline(call))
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
