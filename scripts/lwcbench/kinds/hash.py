"""Hashes, with NIST's crypto_hash interface."""

from lwcbench.kinds.kind import Evaluate, Inputs, Kind, Wrapper, counting
from lwcbench.kinds.operation import Buffer, Function, Offer, Operation, Role, Sizes, Vector
from lwcbench.model import Finding, Parameters
from lwcbench.model.terms import USUAL_CHECKS

SUPERCOP_ROUNDS = 64
LONGEST_OFFICIAL = 1024
# Every padding case of two blocks of up to 16 bytes, the edges of blocks of 32, 64 and 128 bytes
# and of their padding, and lengths that overflow an 8-bit counter.
EDGES = {*range(34), 55, 56, 63, 64, 65, 111, 112, 127, 128, 129, 255, 256, 257}
STATE_BYTES = "STATE_BYTES"

HASH = Operation(
    name="hash",
    number=0,
    function=Function(
        "int",
        "crypto_hash",
        "unsigned char *out, const unsigned char *in, unsigned long long inlen",
    ),
    inputs=[Buffer("message", "Msg", ["message_bytes"], is_secret=True)],
    output=Buffer("digest", "MD", ["CRYPTO_BYTES"]),
    parameters={"message_bytes": "Msg"},
    subject="digest of the message of {message_bytes} bytes",
    checks=USUAL_CHECKS | {Finding.RETURNS_ERROR, Finding.REJECTS_NULL},
)
PERMUTE = Operation(
    name="permute",
    number=1,
    role=Role.PART,
    offer=Offer(
        key="permute",
        file="crypto_permute.c",
        symbols=["crypto_permute", "crypto_permute_load", "crypto_permute_store"],
        size=STATE_BYTES,
    ),
    inputs=[Buffer("state", "Msg", [STATE_BYTES], is_secret=True)],
    output=Buffer("state", "MD", [STATE_BYTES]),
    parameters={"message_bytes": "Msg"},
    subject="state after the permutation",
    checks=frozenset(),
)


class Hash(Kind):
    title = "hashes"
    place = 1
    operations = (HASH, PERMUTE)
    size_fields = {"CRYPTO_BYTES": "MD"}
    fields = ("Msg", "MD")
    vector_files = ("LWC_HASH_KAT_*.txt", "LWC_XOF_KAT_*.txt")
    wrapper = Wrapper(stem="lwc_crypto_hash", structure="lwc_hash_ctx")
    may_be_extendable = True
    ref_takes_options = False  # the expected results hold traces of those very images

    def inputs(self, example: Vector) -> tuple[list[Vector], list[Vector]]:
        longest = counting(LONGEST_OFFICIAL)
        return [{"Msg": longest[:length]} for length in range(LONGEST_OFFICIAL + 1)], []

    def is_at_an_edge(self, lengths: Parameters) -> bool:
        return lengths.message_bytes in EDGES

    def supercop_outputs(self, inputs: Inputs, sizes: Sizes, evaluate: Evaluate) -> list[bytes]:
        messages = [inputs.take(inputs.length()) for _ in range(SUPERCOP_ROUNDS)]
        return evaluate([HASH.call({"Msg": message}) for message in messages])


KIND = Hash()
