"""Stream ciphers."""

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
    counting,
)
from lwcbench.model.keys import Call, Case

ENCRYPT, SETUP = range(2)
SETUP_CHECK_BYTES = 16  # encrypted after a measured set-up, to see that it was right
GENERATED_LENGTHS = [0, 1, 2, 3, 4, 5, 15, 16, 17, 63, 64, 65, 79, 80, 81, 255, 256, 257]
SUPERCOP_ROUNDS = 512

CONTEXT = "crypto_stream_context *context"
SETUP_FUNCTION = Function(
    "void", "crypto_stream_setup", f"{CONTEXT}, const uint8_t *key, const uint8_t *iv"
)
ENCRYPT_FUNCTION = Function(
    "void", "crypto_stream_encrypt", f"{CONTEXT}, uint8_t *out, const uint8_t *in, size_t length"
)


def _call(operation: int, vector: Vector) -> Call:
    return Call(operation, len(vector["PT"]), 0, vector["Key"] + vector["IV"] + vector["PT"])


class Stream(Kind):
    title = "stream ciphers"
    operations = ("encrypt", "setup")
    functions = MappingProxyType({"setup": SETUP_FUNCTION, "encrypt": ENCRYPT_FUNCTION})
    size_fields = MappingProxyType({"CRYPTO_KEYBYTES": "Key", "CRYPTO_IVBYTES": "IV"})
    context_type = "crypto_stream_context"
    supercop_sizes = MappingProxyType({"CRYPTO_IVBYTES": "CRYPTO_NONCEBYTES"})
    supercop_call = MappingProxyType(
        {
            "context": "struct { const uint8_t *key, *iv; }",
            "setup": "context->key = key; context->iv = iv;",
            "encrypt": "crypto_stream_xor(out, in, length, context->iv, context->key);",
        }
    )
    fields = ("Key", "IV", "PT", "CT")
    public_parts = ("IV",)
    vector_files = ("LWC_STREAM_KAT_*.txt",)

    @property
    def signs(self) -> tuple[str, ...]:
        return (*super().signs, "crypto_stream_xor")

    def cases(
        self, message_bytes: Sequence[int], ad_bytes: Sequence[int], example: Callable[[], Vector]
    ) -> list[Case]:
        return [*(Case("encrypt", length, 0) for length in message_bytes), Case("setup", 0, 0)]

    def sample(self, case: Case, example: Vector, random: Random, evaluate: Evaluate) -> Sample:
        operation = self.operations.index(case.operation)
        vector = {name: random(len(example[name])) for name in ("Key", "IV")}
        length = SETUP_CHECK_BYTES if operation == SETUP else case.message_bytes
        return _call(operation, vector | {"PT": random(length)}), None

    def inputs(self, example: Vector) -> tuple[list[Vector], list[Vector]]:
        sizes = {name: len(example[name]) for name in ("Key", "IV")}
        generated = [
            {name: counting(size, length) for name, size in (sizes | {"PT": length}).items()}
            for length in GENERATED_LENGTHS
        ]
        return [], [example, *generated]

    def completed(self, inputs: list[Vector], evaluate: Evaluate) -> list[Vector]:
        outputs = evaluate([_call(ENCRYPT, vector) for vector in inputs])
        return [vector | {"CT": ct} for vector, ct in zip(inputs, outputs, strict=True)]

    def part_bytes(self, call: Call, sizes: Sizes) -> dict[str, int]:
        fixed = {"key": sizes["CRYPTO_KEYBYTES"], "IV": sizes["CRYPTO_IVBYTES"]}
        return fixed | {"plaintext": call.message_bytes}

    def output_bytes(self, call: Call, sizes: Sizes) -> int:
        return call.message_bytes

    def supercop_outputs(self, inputs: Inputs, sizes: Sizes, evaluate: Evaluate) -> list[bytes]:
        """Each round gives the bare key stream, and then a ciphertext."""
        calls = []
        for _ in range(SUPERCOP_ROUNDS):
            length = inputs.length()
            iv, key = inputs.take(sizes["CRYPTO_IVBYTES"]), inputs.take(sizes["CRYPTO_KEYBYTES"])
            for text in (bytes(length), inputs.take(length)):
                calls.append(_call(ENCRYPT, {"Key": key, "IV": iv, "PT": text}))
        return evaluate(calls)

    def is_at_an_edge(self, message_bytes: int, ad_bytes: int) -> bool:
        return message_bytes in GENERATED_LENGTHS

    def checks(self, vector: Vector) -> Iterator[Check]:
        subject = f"ciphertext of {len(vector['PT'])} bytes under the key {vector['Key'].hex()}"
        yield Check(_call(ENCRYPT, vector), vector["CT"], f"{subject}, in encrypt")
        if len(vector["PT"]) == SETUP_CHECK_BYTES:
            yield Check(_call(SETUP, vector), vector["CT"], f"{subject}, after setup")


KIND = Stream()
