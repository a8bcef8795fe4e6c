"""Kinds of primitive. Each is a module here and an adapter in firmware/harness/adapters/."""

import importlib
import io
import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Protocol

from lwcbench.model.keys import Call, Case

Vector = dict[str, bytes]  # a record of a vector file, by the names of its fields
Evaluate = Callable[[Sequence[Call]], list[bytes]]  # runs calls on some implementation
Random = Callable[[int], bytes]
Sample = tuple[Call, bytes | None]  # and its output, if that is known without the `ref` code
Sizes = Mapping[str, int]  # by the names of the macros in api.h


NAMES = ("hash", "aead", "block", "stream")
# The folder that holds each kind's algorithms. NIST also has one for code that offers two kinds.
KINDS_BY_FOLDER = {f"crypto_{name}": [name] for name in NAMES}
KINDS_BY_FOLDER["crypto_aead_hash"] = ["hash", "aead"]
CONTEXT = "context"  # the key of a `call` that gives the type of a cipher's state
MOST_SHOWN = 64  # bytes of an output
PERMUTE_FUNCTIONS = ["crypto_permute", "crypto_permute_load", "crypto_permute_store"]
PERMUTE_FILE = "crypto_permute.c"  # with this file, an implementation declares its permutation


class Wrapper(NamedTuple):
    """The file in which NIST's benchmarking repository names an implementation's functions."""

    stem: str  # of the file's name
    structure: str  # the variable that it defines


class Function(NamedTuple):
    """An entry point, as a `call` sees it."""

    returns: str
    name: str
    parameters: str


class Inputs(Protocol):
    """The pseudorandom inputs from which SUPERCOP computes a checksum."""

    def take(self, count: int) -> bytes: ...

    def length(self) -> int: ...


class Check(NamedTuple):
    """One call and the output that it must give."""

    call: Call
    expected: bytes
    subject: str  # completes "wrong ..."

    def complaint(self, output: bytes) -> str:
        """Of long outputs, it shows the part from the first byte that differs."""
        if max(len(output), len(self.expected)) <= MOST_SHOWN:
            return f"wrong {self.subject}: got {output.hex()}, expected {self.expected.hex()}"
        pairs = enumerate(itertools.zip_longest(output, self.expected))
        start = next((at for at, (got, expected) in pairs if got != expected), 0)
        got, expected = (each[start:][: MOST_SHOWN // 4].hex() for each in (output, self.expected))
        return f"wrong {self.subject}: from byte {start} on, got {got}, expected {expected}"


class Kind(ABC):
    """How to call, check and compare the algorithms of one kind.

    An `example` is one of the algorithm's vectors. It shows the sizes of keys and the like.
    """

    title: str  # in the plural
    operations: tuple[str, ...]  # in the order of the adapter's numbers
    functions: Mapping[str, Function]  # by operation, with the one that the linker starts at first
    size_fields: Mapping[str, str]  # for each macro of api.h, the field of a vector that shows it
    fields: tuple[str, ...]  # of a record in a vector file
    vector_files: tuple[str, ...]  # patterns of their names
    wrapper: Wrapper | None = None
    is_cipher = True
    takes_one_block = False  # if so, the study's message lengths do not apply to it
    has_associated_data = False
    has_tag = False
    returns_status = False  # whether its functions return 0, or else a failure
    public_parts: tuple[str, ...] = ()  # of an input; the others are secret
    long_probe = (67, 0)  # a message and associated data that take whole blocks and a part of one
    has_permutation = False  # if so, an implementation may offer it to be measured alone

    context_type: str | None = None  # the type of the state that api.h must also define
    # How to call SUPERCOP's interface, if that differs from ours: the macro of api.h that stands
    # for each of ours, and a `call`.
    supercop_sizes: Mapping[str, str] = MappingProxyType({})
    supercop_call: Mapping[str, str] = MappingProxyType({})

    @property
    def entry_points(self) -> tuple[str, ...]:
        return tuple(function.name for function in self.functions.values())

    @property
    def signs(self) -> tuple[str, ...]:
        """A source that defines one of these functions is of this kind."""
        return self.entry_points[:1]

    @property
    def wrapper_pattern(self) -> str:
        return f"{self.wrapper.stem}.c*" if self.wrapper else "no wrapper"

    def can_be_called_by(self, call: object) -> bool:
        if isinstance(call, Mapping):
            return call.keys() - {CONTEXT} == self.functions.keys()
        return len(self.functions) == 1

    def sizes_of(self, vector: Vector) -> dict[str, int]:
        return {macro: len(vector[field]) for macro, field in self.size_fields.items()}

    def example_of(self, sizes: Sizes) -> Vector:
        """A vector that is good for nothing but its sizes."""
        sized = {field: counting(sizes[macro]) for macro, field in self.size_fields.items()}
        return dict.fromkeys(self.fields, b"") | sized

    def describe(self, call: Call) -> str:
        """The operation and its lengths, for a message."""
        words = f"{self.operations[call.operation]} of {call.message_bytes} bytes"
        if self.has_associated_data:
            words += f" with {call.ad_bytes} of associated data"
        return words

    @abstractmethod
    def part_bytes(self, call: Call, sizes: Sizes) -> dict[str, int]:
        """The name and the size of each of the buffers that make up the call's input."""

    def parts(self, call: Call, sizes: Sizes) -> dict[str, bytes]:
        data = io.BytesIO(call.data)
        return {name: data.read(size) for name, size in self.part_bytes(call, sizes).items()}

    def with_parts(self, call: Call, sizes: Sizes, changed: Mapping[str, bytes]) -> Call:
        return call._replace(data=b"".join((self.parts(call, sizes) | dict(changed)).values()))

    @abstractmethod
    def output_bytes(self, call: Call, sizes: Sizes) -> int: ...

    def supercop_outputs(self, inputs: Inputs, sizes: Sizes, evaluate: Evaluate) -> list[bytes]:
        """All that SUPERCOP's small test feeds into its checksum. It knows only some kinds."""
        return []

    @abstractmethod
    def cases(
        self, message_bytes: Sequence[int], ad_bytes: Sequence[int], example: Callable[[], Vector]
    ) -> list[Case]:
        """The cases that a study measures, with the headline case first."""

    @abstractmethod
    def sample(self, case: Case, example: Vector, random: Random, evaluate: Evaluate) -> Sample:
        """The input of one run."""

    @abstractmethod
    def inputs(self, example: Vector) -> tuple[list[Vector], list[Vector]]:
        """The records of the official vector file and then our further ones, without outputs."""

    @abstractmethod
    def completed(self, inputs: list[Vector], evaluate: Evaluate) -> list[Vector]:
        """The same records with their outputs."""

    @abstractmethod
    def checks(self, vector: Vector) -> Iterator[Check]: ...

    def lengths(self, vector: Vector) -> tuple[int, int]:
        """Of its message and of its associated data."""
        return len(vector["PT"]), len(vector.get("AD", b""))

    def is_at_an_edge(self, message_bytes: int, ad_bytes: int) -> bool:
        """Whether these are lengths at which code tends to go wrong."""
        return True


def counting(length: int, start: int = 0) -> bytes:
    return bytes((start + i) % 256 for i in range(length))


def named(name: str) -> Kind:
    kind: Kind = importlib.import_module(f"{__name__}.{name}").KIND
    return kind


def that(has_trait: Callable[[Kind], bool]) -> list[str]:
    """The names of the kinds with a trait, for selecting rows by their `kind` column."""
    return [name for name in NAMES if has_trait(named(name))]


def how_to_call() -> str:
    """The advice for code in which no entry point was found."""
    first = " or ".join(named(name).entry_points[0] for name in NAMES)
    operations = "; ".join(f"{name}: {', '.join(named(name).functions)}" for name in NAMES)
    return (
        f"no source defines {first}. For another interface, give `call` (--call) with the "
        f"statements of each operation ({operations})"
    )
