"""Block ciphers. An operation takes one block, whatever the study's message lengths."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from types import MappingProxyType

from lwcbench.kinds import Check, Evaluate, Function, Kind, Random, Sample, Sizes, Vector
from lwcbench.model.keys import Call, Case

ENCRYPT, DECRYPT, SETUP = range(3)
GENERATED = 4
CONTEXT, BLOCKS = "crypto_block_context *context", "uint8_t *out, const uint8_t *in"


def _call(operation: int, key: bytes, block: bytes) -> Call:
    return Call(operation, len(block), 0, key + block)


class Block(Kind):
    title = "block ciphers"
    operations = ("encrypt", "decrypt", "setup")
    functions = MappingProxyType(
        {
            "setup": Function("void", "crypto_block_setup", f"{CONTEXT}, const uint8_t *key"),
            "encrypt": Function("void", "crypto_block_encrypt", f"{CONTEXT}, {BLOCKS}"),
            "decrypt": Function("void", "crypto_block_decrypt", f"{CONTEXT}, {BLOCKS}"),
        }
    )
    size_fields = MappingProxyType({"CRYPTO_KEYBYTES": "Key", "CRYPTO_BLOCKBYTES": "PT"})
    context_type = "crypto_block_context"
    fields = ("Key", "PT", "CT")
    vector_files = ("LWC_BLOCK_KAT_*.txt",)
    takes_one_block = True

    def cases(
        self, message_bytes: Sequence[int], ad_bytes: Sequence[int], example: Callable[[], Vector]
    ) -> list[Case]:
        size = len(example().get("PT", b""))
        return [Case("encrypt", size, 0), Case("decrypt", size, 0), Case("setup", 0, 0)]

    def sample(self, case: Case, example: Vector, random: Random, evaluate: Evaluate) -> Sample:
        key, block = random(len(example["Key"])), random(len(example["PT"]))
        return _call(self.operations.index(case.operation), key, block), None

    def inputs(self, example: Vector) -> tuple[list[Vector], list[Vector]]:
        def noise(name: str, number: int) -> bytes:
            return hashlib.shake_128(f"{name}{number}".encode()).digest(len(example[name]))

        generated = [{name: noise(name, n) for name in ("Key", "PT")} for n in range(GENERATED)]
        return [], [example, *generated]

    def completed(self, inputs: list[Vector], evaluate: Evaluate) -> list[Vector]:
        outputs = evaluate([_call(ENCRYPT, vector["Key"], vector["PT"]) for vector in inputs])
        return [vector | {"CT": ct} for vector, ct in zip(inputs, outputs, strict=True)]

    def part_bytes(self, call: Call, sizes: Sizes) -> dict[str, int]:
        return {"key": sizes["CRYPTO_KEYBYTES"], "block": sizes["CRYPTO_BLOCKBYTES"]}

    def output_bytes(self, call: Call, sizes: Sizes) -> int:
        return sizes["CRYPTO_BLOCKBYTES"]

    def checks(self, vector: Vector) -> Iterator[Check]:
        key, plain, cipher = (vector[name] for name in self.fields)
        under = f"under the key {key.hex()}"
        yield Check(_call(ENCRYPT, key, plain), cipher, f"ciphertext {under}, in encrypt")
        yield Check(_call(DECRYPT, key, cipher), plain, f"plaintext {under}, in decrypt")
        yield Check(_call(SETUP, key, plain), cipher, f"ciphertext {under}, after setup")


KIND = Block()
