"""Operations whose output is random, and what a vector can still show of them."""

from functools import partial

from lwcbench.kinds import Call, Operation, Vector
from lwcbench.kinds.operation import COINS_BYTES
from lwcbench.model.terms import Chance
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks.probe import ONE_BYTE, Prober, during
from lwcbench.stages.samples import seeded_bytes


def _of(caller: Caller, call: Call) -> Chance | None:
    output = caller.output_of(call)
    if caller.built.can_remember and caller.output_of(call) != output:
        return Chance.OWN
    other = call.with_coins(seeded_bytes(COINS_BYTES, "other coins"))
    if caller.built.draws_random and caller.output_of(other) != output:
        return Chance.COINS
    return None


def find(prober: Prober) -> dict[str, Chance]:
    """For code that no `ref` of ours binds to one output."""
    caller, kind, found = prober.caller, prober.kind, {}
    if not (caller.built.can_remember or caller.built.draws_random):
        return {}
    for operation in filter(kind.may_vary, kind.required):
        call = prober.sample(prober.case(operation, *ONE_BYTE))
        with during(call):
            if chance := caller.device.retrying(partial(_of, caller, call)):
                found[operation.name] = chance
    return found


def _is_determined(operation: Operation, chance: Chance | None, vector: Vector) -> bool:
    """A signer that draws no random bytes agrees with a vector in which they are all zero."""
    if chance:
        return chance is Chance.COINS and operation.coins in vector
    return not operation.is_random and not any(vector.get(operation.coins, b""))


def operations_for(caller: Caller, vector: Vector) -> list[Operation]:
    """Those whose output follows from the vector. One may make an input that the next needs."""
    found, known = [], vector
    for operation in caller.kind.tested:
        chance = caller.chance.get(operation.name)
        if operation.takes(known) and _is_determined(operation, chance, vector):
            found.append(operation)
            known = {buffer.field: b"" for buffer in operation.outputs} | known
    is_compared = any(
        not each.outputs or any(buffer.field in vector for buffer in each.outputs) for each in found
    )
    return found if is_compared else []
