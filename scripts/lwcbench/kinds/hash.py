"""Hashes, with NIST's crypto_hash interface."""

from collections.abc import Callable, Iterator, Sequence
from types import MappingProxyType

from lwcbench.kinds import (
    Check,
    Evaluate,
    Function,
    Inputs,
    Kind,
    Random,
    Sample,
    Sizes,
    Vector,
    Wrapper,
    counting,
)
from lwcbench.model.keys import Call, Case

HASH, PERMUTE = range(2)
PARAMETERS = "unsigned char *out, const unsigned char *in, unsigned long long inlen"
SUPERCOP_ROUNDS = 64
LONGEST_OFFICIAL = 1024
# Every padding case of two blocks of up to 16 bytes, the edges of blocks of 32, 64 and 128 bytes
# and of their padding, and lengths that overflow an 8-bit counter.
EDGES = {*range(34), 55, 56, 63, 64, 65, 111, 112, 127, 128, 129, 255, 256, 257}


def _call(data: bytes, operation: int = HASH) -> Call:
    return Call(operation, len(data), 0, data)


def permutation_check(before: bytes, after: bytes) -> Check:
    return Check(_call(before, PERMUTE), after, "state after the permutation")


class Hash(Kind):
    title = "hashes"
    operations = ("hash", "permute")
    functions = MappingProxyType({"hash": Function("int", "crypto_hash", PARAMETERS)})
    size_fields = MappingProxyType({"CRYPTO_BYTES": "MD"})
    fields = ("Msg", "MD")
    vector_files = ("LWC_HASH_KAT_*.txt", "LWC_XOF_KAT_*.txt")
    wrapper = Wrapper(stem="lwc_crypto_hash", structure="lwc_hash_ctx")
    is_cipher = False
    has_permutation = returns_status = True

    def cases(
        self, message_bytes: Sequence[int], ad_bytes: Sequence[int], example: Callable[[], Vector]
    ) -> list[Case]:
        return [Case("hash", length, 0) for length in message_bytes]

    def sample(self, case: Case, example: Vector, random: Random, evaluate: Evaluate) -> Sample:
        return _call(random(case.message_bytes), self.operations.index(case.operation)), None

    def inputs(self, example: Vector) -> tuple[list[Vector], list[Vector]]:
        longest = counting(LONGEST_OFFICIAL)
        return [{"Msg": longest[:length]} for length in range(LONGEST_OFFICIAL + 1)], []

    def completed(self, inputs: list[Vector], evaluate: Evaluate) -> list[Vector]:
        digests = evaluate([_call(vector["Msg"]) for vector in inputs])
        return [vector | {"MD": digest} for vector, digest in zip(inputs, digests, strict=True)]

    def checks(self, vector: Vector) -> Iterator[Check]:
        message = vector["Msg"]
        yield Check(_call(message), vector["MD"], f"digest of the message of {len(message)} bytes")

    def part_bytes(self, call: Call, sizes: Sizes) -> dict[str, int]:
        return {"message": len(call.data)}

    def output_bytes(self, call: Call, sizes: Sizes) -> int:
        return sizes["CRYPTO_BYTES"] if call.operation == HASH else len(call.data)

    def supercop_outputs(self, inputs: Inputs, sizes: Sizes, evaluate: Evaluate) -> list[bytes]:
        return evaluate([_call(inputs.take(inputs.length())) for _ in range(SUPERCOP_ROUNDS)])

    def lengths(self, vector: Vector) -> tuple[int, int]:
        return len(vector["Msg"]), 0

    def is_at_an_edge(self, message_bytes: int, ad_bytes: int) -> bool:
        return message_bytes in EDGES


KIND = Hash()
