"""Stream ciphers."""

from collections.abc import Callable, Iterator, Sequence

from lwcbench.catalog.kinds import Check, Evaluate, Kind, Random, Sample, counting
from lwcbench.catalog.vectors import Vector
from lwcbench.model.keys import Call, Case

ENCRYPT, SETUP = range(2)
SETUP_CHECK_BYTES = 16  # encrypted after a measured set-up, to see that it was right
GENERATED_LENGTHS = [0, 1, 2, 3, 4, 5, 15, 16, 17, 63, 64, 65, 79, 80, 81, 255, 256, 257]


def _call(operation: int, vector: Vector) -> Call:
    return Call(operation, len(vector["PT"]), 0, vector["Key"] + vector["IV"] + vector["PT"])


class Stream(Kind):
    operations = ("encrypt", "setup")
    entry_points = ("crypto_stream_setup", "crypto_stream_encrypt")
    fields = ("Key", "IV", "PT", "CT")
    vector_files = ("LWC_STREAM_KAT_*.txt",)

    def cases(
        self, message_bytes: Sequence[int], ad_bytes: Sequence[int], example: Callable[[], Vector]
    ) -> list[Case]:
        return [*(Case("encrypt", length, 0) for length in message_bytes), Case("setup", 0, 0)]

    def sample(self, case: Case, example: Vector, random: Random, evaluate: Evaluate) -> Sample:
        operation = self.operations.index(case.operation)
        vector = {name: random(len(example[name])) for name in ("Key", "IV")}
        length = SETUP_CHECK_BYTES if operation == SETUP else case.message_bytes
        return _call(operation, vector | {"PT": random(length)}), None

    def generate(self, example: Vector, evaluate: Evaluate) -> tuple[list[Vector], list[Vector]]:
        sizes = {name: len(example[name]) for name in ("Key", "IV")}
        inputs = [
            {name: counting(size, length) for name, size in (sizes | {"PT": length}).items()}
            for length in GENERATED_LENGTHS
        ]
        outputs = evaluate([_call(ENCRYPT, vector) for vector in inputs])
        return [], [example, *(v | {"CT": ct} for v, ct in zip(inputs, outputs, strict=True))]

    def checks(self, vector: Vector) -> Iterator[Check]:
        subject = f"ciphertext of {len(vector['PT'])} bytes under the key {vector['Key'].hex()}"
        yield Check(_call(ENCRYPT, vector), vector["CT"], subject)
        if len(vector["PT"]) == SETUP_CHECK_BYTES:
            yield Check(_call(SETUP, vector), vector["CT"], subject)


KIND = Stream()
