"""Whether a secret chooses a branch or an address: calls that differ only in secrets must take the
same course."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from lwcbench.bench.devices.engine import Seen
from lwcbench.kinds import Call, Random
from lwcbench.model import Finding
from lwcbench.stages import finding_text
from lwcbench.stages.checks import forgery
from lwcbench.stages.checks.probe import Lengths, Prober
from lwcbench.stages.samples import seeded_bytes, stream

FILLS: list[Random] = [bytes, lambda n: b"\xff" * n, lambda n: seeded_bytes(n, "secret")]


OTHER_SECRETS = 3  # for public-key code, to which zeros may be no valid secret


class Group(NamedTuple):
    usual: Call
    others: dict[str, Call]  # by how each differs from it, in words


def _with_other_secrets(call: Call) -> Group:
    names, others = [buffer.name for buffer in call.operation.inputs if buffer.is_secret], {}
    for fill in FILLS:
        secrets = {name: fill(len(call.parts[name])) for name in names}
        others[finding_text.of_input(secrets)] = call.with_parts(secrets)
    return Group(call, others)


def _of_prepared(prober: Prober, call: Call, preparations: Group) -> Iterator[Group]:
    """The verdict is no secret, so those that are accepted and those refused are two groups."""
    operation, accepted = call.operation, {}
    for words, earlier in preparations.others.items():
        vector = earlier.vector(prober.answer(earlier).output, prober.sizes)
        accepted[f"the {operation.inputs[-1].name} for {words}"] = operation.call(vector)
    yield Group(call, accepted)
    if size := forgery.tag_bytes(prober.caller, operation):
        places = 0, size // 2, size - 1
        flips = {at: forgery.flipping(at - size, bits=1 << at % 8) for at in places}
        wrong = {at: forgery.forged(call, flip) for at, flip in flips.items()}
        words = "a tag that is wrong in byte {} and not in byte 0"
        yield Group(wrong[0], {words.format(at): each for at, each in wrong.items() if at})


def _with_the_same_keys(prober: Prober, call: Call, lengths: Lengths) -> Group:
    """All else is made anew: a nonce, a shared secret, or the secret key of an agreement."""
    kind, case = prober.kind, prober.case(call.operation, *lengths)
    shared = {field: value for field, value in call.known.items() if field in kind.shared_fields}
    others = {
        f"other secrets (set {number})": prober.sample_from(case, stream("secret", number), shared)
        for number in range(1, OTHER_SECRETS + 1)
    }
    return Group(call, others)


def _groups(prober: Prober) -> Iterator[Group]:
    lengths = prober.long_lengths()
    for call in prober.samples(lengths, Finding.SECRET_BRANCH):
        if prober.kind.has_key_pairs:
            yield _with_the_same_keys(prober, call, lengths)
        elif earlier := call.operation.prepared_by:
            preparation = prober.sample(prober.case(earlier, *lengths))
            yield from _of_prepared(prober, call, _with_other_secrets(preparation))
        else:
            yield _with_other_secrets(call)


def _watch(prober: Prober, call: Call, records: bool) -> Seen:
    if not prober.repeats_itself:  # its state, such as a generator of masks, must be the same
        prober.device.reset()
    return prober.usually(call, partial(prober.watched, call, records, []))


def _same_verdict(prober: Prober, one: Call, other: Call) -> bool:
    verdicts = {prober.answer(call).output[:1] for call in (one, other)}
    return not one.operation.gives_verdict or len(verdicts) == 1


def secrets(prober: Prober) -> list[Finding]:
    """Once two calls have parted at a branch, their addresses cannot be compared."""
    if not prober.device.counters:
        return []
    caller, whole = prober.caller, True
    for usual, others in _groups(prober):
        whole &= _watch(prober, usual, records=True).whole
        for words, call in others.items():
            seen = _watch(prober, call, records=False)
            for finding, sighting, verb in [
                (Finding.SECRET_BRANCH, seen.branch, "branches"),
                (Finding.SECRET_ADDRESS, seen.address, "uses an address"),
            ]:
                is_new = finding not in caller.findings
                if sighting and is_new and _same_verdict(prober, usual, call):
                    what = f"{caller.place(sighting)} {verb} differently with {words}"
                    caller.note(finding, what, usual)

    if Finding.SECRET_BRANCH in caller.findings or not whole:
        return []
    return [Finding.SECRET_BRANCH, Finding.SECRET_ADDRESS]
