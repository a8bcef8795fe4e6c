"""Whether public-key code refuses a signature, a ciphertext or a key that has been changed."""

from collections.abc import Callable, Iterator

from lwcbench.kinds import Call
from lwcbench.model import Finding
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks import forgery
from lwcbench.stages.checks.probe import ONE_BYTE, Prober
from lwcbench.stages.samples import stream


def _changed(caller: Caller, call: Call) -> Iterator[tuple[str, Call]]:
    """With a byte of its last input changed. Each comes with its description."""
    buffer = call.operation.inputs[-1]
    for place in caller.kind.places_to_change(call, buffer):
        changed = forgery.forged(call, forgery.flipping(place, bits=0xFF))
        yield f"byte {place} of the {buffer.name} changed", changed


def _judge(caller: Caller, call: Call, usual: bytes, words: str, output: bytes) -> None:
    """A secret that differs is as good as a refusal, since the other party does not have it."""
    is_secret = caller.kind.agrees_on_a_secret
    if output == usual if is_secret else forgery.is_accepted(output):
        verb = "gives the same secret" if is_secret else "accepts a forgery"
        caller.note(Finding.ACCEPTS_FORGERY, f"it {verb} with {words}", call)


def of_last_input(caller: Caller, call: Call, output_of: Callable[[Call], bytes]) -> None:
    usual = output_of(call)
    for words, changed in _changed(caller, call):
        _judge(caller, call, usual, words, output_of(changed))


def changed_inputs(prober: Prober) -> list[Finding]:
    """The key is swapped for another, since a single byte of it may happen not to count."""
    if not prober.kind.has_key_pairs:
        return []
    case = prober.case(prober.kind.opening, *ONE_BYTE)
    call, key = prober.sample(case), prober.kind.opening.inputs[0].name
    of_last_input(prober.caller, call, lambda each: prober.answer(each).output)
    other = call.with_parts({key: prober.sample_from(case, stream("another key")).parts[key]})
    if other != call:
        usual, output = prober.answer(call).output, prober.answer(other).output
        _judge(prober.caller, call, usual, f"another {key}", output)
    return [Finding.ACCEPTS_FORGERY]
