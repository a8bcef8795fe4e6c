"""Authenticated ciphers, with NIST's crypto_aead interface."""

import itertools
from collections.abc import Callable, Iterator, Sequence

from lwcbench.catalog.kinds import Check, Evaluate, Kind, Random, Sample, Wrapper, counting
from lwcbench.catalog.vectors import Vector
from lwcbench.model.keys import Call, Case

ENCRYPT, DECRYPT = range(2)
ACCEPTED, REJECTED = b"\0", b"\1"  # the first byte of an output
LONGEST_OFFICIAL = 32
BEYOND = [(33, 33), (65, 64), (256, 1), (257, 0), (0, 257)]  # of plaintext and associated data


def _call(operation: int, vector: Vector) -> Call:
    text = vector["PT" if operation == ENCRYPT else "CT"]
    data = vector["Key"] + vector["Nonce"] + vector["AD"] + text
    return Call(operation, len(vector["PT"]), len(vector["AD"]), data)


def _encrypted(vectors: list[Vector], evaluate: Evaluate) -> list[Vector]:
    outputs = evaluate([_call(ENCRYPT, vector) for vector in vectors])
    return [vector | {"CT": output[1:]} for vector, output in zip(vectors, outputs, strict=True)]


class Aead(Kind):
    operations = ("encrypt", "decrypt")
    entry_points = ("crypto_aead_encrypt", "crypto_aead_decrypt")
    fields = ("Key", "Nonce", "PT", "AD", "CT")
    vector_files = ("LWC_AEAD_KAT_*.txt",)
    wrapper = Wrapper(
        file="lwc_crypto_aead.c",
        structure="lwc_aead_cipher",
        sizes=("CRYPTO_KEYBYTES", "CRYPTO_NPUBBYTES", "CRYPTO_ABYTES"),
    )
    has_associated_data = True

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

    def generate(self, example: Vector, evaluate: Evaluate) -> tuple[list[Vector], list[Vector]]:
        """Each field counts up from the byte that it starts with in the example."""

        def records(lengths: Sequence[tuple[int, int]]) -> list[Vector]:
            fixed = {name: example[name] for name in ("Key", "Nonce")}
            pt, ad = (int.from_bytes(example[name][:1]) for name in ("PT", "AD"))
            inputs = [fixed | {"PT": counting(m, pt), "AD": counting(a, ad)} for m, a in lengths]
            return _encrypted(inputs, evaluate)

        official = range(LONGEST_OFFICIAL + 1)
        return records(list(itertools.product(official, official))), records(BEYOND)

    def checks(self, vector: Vector) -> Iterator[Check]:
        of = f"of {len(vector['PT'])} bytes with {len(vector['AD'])} of associated data"
        yield Check(_call(ENCRYPT, vector), ACCEPTED + vector["CT"], f"verdict and ciphertext {of}")
        yield Check(_call(DECRYPT, vector), ACCEPTED + vector["PT"], f"verdict and plaintext {of}")

        # Another byte of the tag for each length, so that no byte can go unchecked.
        forged, tag_bytes = bytearray(vector["CT"]), len(vector["CT"]) - len(vector["PT"])
        if tag_bytes > 0:
            forged[-1 - len(vector["PT"]) % tag_bytes] ^= 1 << len(vector["AD"]) % 8
            call = _call(DECRYPT, vector | {"CT": bytes(forged)})
            yield Check(call, REJECTED, f"verdict on a changed tag {of}", only_the_start=True)

    def is_quick(self, vector: Vector) -> bool:
        """Each official length once as plaintext and once as associated data, and both empty."""
        total = len(vector["PT"]) + len(vector["AD"])
        return total in (0, LONGEST_OFFICIAL) or total >= 2 * LONGEST_OFFICIAL


KIND = Aead()
