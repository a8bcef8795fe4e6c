"""Kinds of primitive. Each is a module here and an adapter in firmware/harness/adapters/."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from lwcbench.catalog.vectors import Vector
from lwcbench.model.keys import Call, Case

Evaluate = Callable[[Sequence[Call]], list[bytes]]  # runs calls on some implementation
Random = Callable[[int], bytes]
Sample = tuple[Call, bytes | None]  # and its output, if that is known without the `ref` code


NAMES = ("hash", "aead", "block", "stream")
# The folder that holds each kind's algorithms. NIST also has one for code that offers two kinds.
KINDS_BY_FOLDER = {f"crypto_{name}": [name] for name in NAMES}
KINDS_BY_FOLDER["crypto_aead_hash"] = ["hash", "aead"]
PERMUTE_FILE = "crypto_permute.c"  # with this file, an implementation declares its permutation


class Wrapper(NamedTuple):
    """The file in which NIST's benchmarking repository names an implementation's functions."""

    file: str
    structure: str  # the variable that it defines
    sizes: tuple[str, ...]  # the macros of api.h that the structure's numbers stand for


class Check(NamedTuple):
    """One call and the output that it must give."""

    call: Call
    expected: bytes
    subject: str  # completes "wrong ..."
    only_the_start: bool = False

    def passes(self, output: bytes) -> bool:
        return output.startswith(self.expected) if self.only_the_start else output == self.expected

    def complaint(self, output: bytes) -> str:
        shown = output[: len(self.expected)] if self.only_the_start else output
        return f"wrong {self.subject}: got {shown.hex()}, expected {self.expected.hex()}"


class Kind(ABC):
    """How to call, check and compare the algorithms of one kind.

    An `example` is one of the algorithm's vectors. It shows the sizes of keys and the like.
    """

    operations: tuple[str, ...]  # in the order of the adapter's numbers
    entry_points: tuple[str, ...]
    fields: tuple[str, ...]  # of a record in a vector file
    vector_files: tuple[str, ...]  # patterns of their names
    wrapper: Wrapper | None = None
    is_cipher = True
    takes_one_block = False  # if so, the study's message lengths do not apply to it
    has_associated_data = False
    has_permutation = False  # if so, an implementation may offer it to be measured alone

    @abstractmethod
    def cases(
        self, message_bytes: Sequence[int], ad_bytes: Sequence[int], example: Callable[[], Vector]
    ) -> list[Case]:
        """The cases that a study measures, with the headline case first."""

    @abstractmethod
    def sample(self, case: Case, example: Vector, random: Random, evaluate: Evaluate) -> Sample:
        """The input of one run."""

    @abstractmethod
    def generate(self, example: Vector, evaluate: Evaluate) -> tuple[list[Vector], list[Vector]]:
        """Compute the records of the official vector file, and then our further ones."""

    @abstractmethod
    def checks(self, vector: Vector) -> Iterator[Check]: ...

    def is_quick(self, vector: Vector) -> bool:
        return True

    def quick(self, vectors: list[Vector]) -> list[Vector]:
        """The vectors that `kat: quick` runs. A short file is run whole."""
        chosen = list(filter(self.is_quick, vectors))
        return chosen if chosen and len(vectors) > 64 else vectors


def counting(length: int, start: int = 0) -> bytes:
    return bytes((start + i) % 256 for i in range(length))


def named(name: str) -> Kind:
    kind: Kind = importlib.import_module(f"{__name__}.{name}").KIND
    return kind


def that(has_trait: Callable[[Kind], bool]) -> list[str]:
    """The names of the kinds with a trait, for selecting rows by their `kind` column."""
    return [name for name in NAMES if has_trait(named(name))]
