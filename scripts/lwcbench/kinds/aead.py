"""Authenticated ciphers, with NIST's crypto_aead interface."""

import itertools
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

ENCRYPT, DECRYPT = range(2)
ACCEPTED, REJECTED = b"\0", b"\1"  # the first byte of an output
LONGEST_OFFICIAL = 32
BEYOND = [(33, 33), (65, 64), (256, 1), (257, 0), (0, 257)]  # of plaintext and associated data
BLOCK_EDGES = {7, 8, 9, 15, 16, 17, 31, 32}
SUPERCOP_ROUNDS, SUPERCOP_FORGERIES = 64, 3

ENCRYPT_FUNCTION = Function(
    "int",
    "crypto_aead_encrypt",
    "unsigned char *c, unsigned long long *clen, const unsigned char *m, unsigned long long mlen, "
    "const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, "
    "const unsigned char *npub, const unsigned char *k",
)
DECRYPT_FUNCTION = Function(
    "int",
    "crypto_aead_decrypt",
    "unsigned char *m, unsigned long long *mlen, unsigned char *nsec, const unsigned char *c, "
    "unsigned long long clen, const unsigned char *ad, unsigned long long adlen, "
    "const unsigned char *npub, const unsigned char *k",
)


def _call(operation: int, vector: Vector) -> Call:
    text = vector["PT" if operation == ENCRYPT else "CT"]
    data = vector["Key"] + vector["Nonce"] + vector["AD"] + text
    return Call(operation, len(vector["PT"]), len(vector["AD"]), data)


def decryption_of(vector: Vector) -> Call:
    return _call(DECRYPT, vector)


def _encrypted(vectors: list[Vector], evaluate: Evaluate) -> list[Vector]:
    outputs = evaluate([_call(ENCRYPT, vector) for vector in vectors])
    return [vector | {"CT": output[1:]} for vector, output in zip(vectors, outputs, strict=True)]


class Aead(Kind):
    title = "authenticated ciphers"
    operations = ("encrypt", "decrypt")
    functions = MappingProxyType({"encrypt": ENCRYPT_FUNCTION, "decrypt": DECRYPT_FUNCTION})
    size_fields = MappingProxyType(
        {"CRYPTO_KEYBYTES": "Key", "CRYPTO_NPUBBYTES": "Nonce", "CRYPTO_ABYTES": "CT"}
    )
    fields = ("Key", "Nonce", "PT", "AD", "CT")
    vector_files = ("LWC_AEAD_KAT_*.txt",)
    wrapper = Wrapper(stem="lwc_crypto_aead", structure="lwc_aead_cipher")
    has_associated_data = has_tag = returns_status = True
    public_parts = ("nonce", "associated data")
    long_probe = (35, 33)

    def cases(
        self, message_bytes: Sequence[int], ad_bytes: Sequence[int], example: Callable[[], Vector]
    ) -> list[Case]:
        return [Case(*case) for case in itertools.product(self.operations, message_bytes, ad_bytes)]

    def sample(self, case: Case, example: Vector, random: Random, evaluate: Evaluate) -> Sample:
        vector = {name: random(len(example[name])) for name in ("Key", "Nonce")}
        vector |= {"PT": random(case.message_bytes), "AD": random(case.ad_bytes)}
        if case.operation == "encrypt":
            return _call(ENCRYPT, vector), None
        return _call(DECRYPT, _encrypted([vector], evaluate)[0]), ACCEPTED + vector["PT"]

    def inputs(self, example: Vector) -> tuple[list[Vector], list[Vector]]:
        """Each field counts up from the byte that it starts with in the example."""

        def records(lengths: Sequence[tuple[int, int]]) -> list[Vector]:
            fixed = {name: example[name] for name in ("Key", "Nonce")}
            pt, ad = (int.from_bytes(example[name][:1]) for name in ("PT", "AD"))
            return [fixed | {"PT": counting(m, pt), "AD": counting(a, ad)} for m, a in lengths]

        official = range(LONGEST_OFFICIAL + 1)
        return records(list(itertools.product(official, official))), records(BEYOND)

    def completed(self, inputs: list[Vector], evaluate: Evaluate) -> list[Vector]:
        return _encrypted(inputs, evaluate)

    def checks(self, vector: Vector) -> Iterator[Check]:
        of = f"of {len(vector['PT'])} bytes with {len(vector['AD'])} of associated data"
        yield Check(
            _call(ENCRYPT, vector),
            ACCEPTED + vector["CT"],
            f"verdict and ciphertext {of}, in encrypt",
        )
        yield Check(
            _call(DECRYPT, vector),
            ACCEPTED + vector["PT"],
            f"verdict and plaintext {of}, in decrypt",
        )

    def part_bytes(self, call: Call, sizes: Sizes) -> dict[str, int]:
        fixed = {"key": sizes["CRYPTO_KEYBYTES"], "nonce": sizes["CRYPTO_NPUBBYTES"]}
        fixed["associated data"] = call.ad_bytes
        if call.operation == ENCRYPT:
            return fixed | {"plaintext": call.message_bytes}
        return fixed | {"ciphertext": call.message_bytes + sizes["CRYPTO_ABYTES"]}

    def sizes_of(self, vector: Vector) -> dict[str, int]:
        return super().sizes_of(vector) | {"CRYPTO_ABYTES": len(vector["CT"]) - len(vector["PT"])}

    def output_bytes(self, call: Call, sizes: Sizes) -> int:
        tag_bytes = sizes["CRYPTO_ABYTES"] if call.operation == ENCRYPT else 0
        return len(ACCEPTED) + call.message_bytes + tag_bytes

    def supercop_outputs(self, inputs: Inputs, sizes: Sizes, evaluate: Evaluate) -> list[bytes]:
        """Each round gives the ciphertext, the plaintext and the secret nonce, which is empty."""
        vectors = []
        for _ in range(SUPERCOP_ROUNDS):
            message_bytes, ad_bytes = inputs.length(), inputs.length()
            vector = {"PT": inputs.take(message_bytes), "AD": inputs.take(ad_bytes)}
            inputs.take(0)
            vector["Nonce"] = inputs.take(sizes["CRYPTO_NPUBBYTES"])
            vector["Key"] = inputs.take(sizes["CRYPTO_KEYBYTES"])
            vectors.append(vector)
            for _ in range(2 * SUPERCOP_FORGERIES):  # each draws a place and a difference
                inputs.length()
        return [part for v in _encrypted(vectors, evaluate) for part in (v["CT"], v["PT"], b"")]

    def is_at_an_edge(self, message_bytes: int, ad_bytes: int) -> bool:
        """Each length of one input is tried with the other empty, and once with it not empty."""
        lengths, total = {message_bytes, ad_bytes}, message_bytes + ad_bytes
        if max(lengths) > LONGEST_OFFICIAL:
            return 0 in lengths or (message_bytes, ad_bytes) in BEYOND
        return 0 in lengths or total == LONGEST_OFFICIAL or lengths <= BLOCK_EDGES


KIND = Aead()
