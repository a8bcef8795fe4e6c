"""What follows from a kind's operations: its cases, its samples and its checks."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from lwcbench.kinds.operation import Call, Check, Function, Operation, Role, Sizes, Vector
from lwcbench.model import Case, Finding, Parameters

Evaluate = Callable[[Sequence[Call]], list[bytes]]  # runs calls on some implementation
Random = Callable[[int], bytes]
Sample = tuple[Call, bytes | None]  # and its output, if that is known without the `ref` code

CONTEXT = "context"  # the key of a `call` that gives the type of a cipher's state


def counting(length: int, start: int = 0) -> bytes:
    return bytes((start + i) % 256 for i in range(length))


class Wrapper(NamedTuple):
    """The file in which NIST's benchmarking repository names an implementation's functions."""

    stem: str  # of the file's name
    structure: str  # the variable that it defines


class Inputs(Protocol):
    """The pseudorandom inputs from which SUPERCOP computes a checksum."""

    def take(self, count: int) -> bytes: ...

    def length(self) -> int: ...


class Kind(ABC):
    """How to call, check and compare the algorithms of one kind.

    An `example` is one of the algorithm's vectors. It shows the sizes of keys and the like.
    """

    title: str  # in the plural
    place: int  # among the kinds, wherever they are listed
    operations: Sequence[Operation]  # with the headline first, which computes a vector's output
    size_fields: Mapping[str, str]  # for each macro of api.h, the field of a vector that shows it
    fields: Sequence[str]  # of a record in a vector file
    vector_files: Sequence[str]  # patterns of their names
    wrapper: Wrapper | None = None
    is_cipher = False  # if so, it is compared with the other ciphers
    may_be_extendable = False  # whether an algorithm's output may have any length, as an XOF's
    ref_takes_options = True  # on a chip; if not, only the host tries the `ref` code with them
    long_probe = (67, 0)  # values of its parameters that take whole blocks and a part of one
    context_type: str | None = None  # the type of the state that api.h must also define
    # How to call SUPERCOP's interface, if that differs from ours: the macro of api.h that stands
    # for each of ours, and a `call`.
    supercop_sizes: Mapping[str, str] = {}
    supercop_call: Mapping[str, str] = {}

    @abstractmethod
    def inputs(self, example: Vector) -> tuple[list[Vector], list[Vector]]:
        """The records of the official vector file and then our further ones, without outputs."""

    def is_at_an_edge(self, lengths: Parameters) -> bool:
        """Whether these are lengths at which code tends to go wrong."""
        return True

    def supercop_outputs(self, inputs: Inputs, sizes: Sizes, evaluate: Evaluate) -> list[bytes]:
        """All that SUPERCOP's small test feeds into its checksum. It knows only some kinds."""
        return []

    def sizes_of(self, vector: Vector) -> dict[str, int]:
        return {macro: len(vector[field]) for macro, field in self.size_fields.items()}

    def example_of(self, sizes: Sizes) -> Vector:
        """A vector that is good for nothing but its sizes."""
        sized = {field: counting(sizes[macro]) for macro, field in self.size_fields.items()}
        return dict.fromkeys(self.fields, b"") | sized

    def operation(self, name: str) -> Operation:
        return next(operation for operation in self.operations if operation.name == name)

    @property
    def headline(self) -> Operation:
        return self.operations[0]

    @cached_property
    def required(self) -> list[Operation]:
        """The operations that every implementation has."""
        return [operation for operation in self.operations if not operation.offer]

    def offered(self, sizes: Sizes) -> list[Operation]:
        """The optional operations whose sizes are among these."""
        return [each for each in self.operations if each.offer and each.offer.size in sizes]

    @cached_property
    def inverse(self) -> Operation | None:
        """The operation that takes the headline's output, and so makes a round trip."""
        written = self.headline.output and self.headline.output.field
        takers = (each for each in self.required if written in [b.field for b in each.inputs])
        return next(takers, None)

    @cached_property
    def functions(self) -> dict[str, Function]:
        """By operation, in the order in which firmware calls them."""
        in_order = sorted(self.operations, key=lambda each: each.role is not Role.SETUP)
        return {each.name: each.function for each in in_order if each.function}

    @cached_property
    def applicable(self) -> frozenset[Finding]:
        """The checks that apply to any of its operations."""
        return frozenset(name for operation in self.required for name in operation.checks)

    @property
    def has_tag(self) -> bool:
        return Finding.ACCEPTS_FORGERY in self.applicable

    @property
    def returns_status(self) -> bool:
        """Whether its functions return 0, or else a failure."""
        return Finding.RETURNS_ERROR in self.applicable

    @property
    def takes_one_block(self) -> bool:
        """If so, the study's lengths do not apply to it."""
        return bool(self.headline.parameters) and not self.headline.chosen

    @property
    def entry_points(self) -> list[str]:
        return [function.name for function in self.functions.values()]

    @property
    def signs(self) -> list[str]:
        """A source that defines one of these functions is of this kind."""
        return self.entry_points[:1]

    @property
    def wrapper_pattern(self) -> str:
        return f"{self.wrapper.stem}.c*" if self.wrapper else "no wrapper"

    def can_be_called_by(self, call: object) -> bool:
        if isinstance(call, Mapping):
            return call.keys() - {CONTEXT} == self.functions.keys()
        return len(self.functions) == 1

    def cases(
        self, operation: Operation, choices: Mapping[str, Sequence[int]], sizes: Callable[[], Sizes]
    ) -> list[Case]:
        """One for each combination of the `choices` that applies to the operation.

        A parameter that no study chooses follows from the sizes, as that of a block does.
        """
        values = {name: choices[name] for name in operation.chosen}
        for name, field in operation.parameters.items():
            if name not in values and operation.role is not Role.SETUP:
                buffer = next(buffer for buffer in operation.inputs if buffer.field == field)
                values[name] = [buffer.length(Parameters(), sizes())]
        return [
            Case(operation.name, Parameters(**dict(zip(values, combination, strict=True))))
            for combination in itertools.product(*values.values())
        ]

    def sample(self, case: Case, sizes: Sizes, random: Random, evaluate: Evaluate) -> Sample:
        """The input of one run."""
        operation = self.operation(case.operation)
        first = operation.prepared_by or operation
        buffers = {buffer.field: buffer for buffer in first.inputs}
        vector = {
            field: random(buffers[field].length(case.parameters, sizes))
            for field in self.fields
            if field in buffers
        }
        call = first.call(vector)
        if first is operation:
            return call, None
        vector = call.vector(evaluate([call])[0])
        return operation.call(vector), operation.expected(vector)

    def completed(self, inputs: list[Vector], evaluate: Evaluate) -> list[Vector]:
        """The same records with their outputs."""
        calls = list(map(self.headline.call, inputs))
        records = zip(inputs, calls, evaluate(calls), strict=True)
        return [vector | call.vector(output) for vector, call, output in records]

    def checks(self, vector: Vector) -> Iterator[Check]:
        return (operation.check(vector) for operation in self.required if operation.takes(vector))

    def lengths(self, vector: Vector) -> Parameters:
        return self.headline.parameters_of(vector)

    def size(self, vector: Vector) -> int:
        """The sum of its lengths."""
        return sum(len(vector[field]) for field in self.headline.parameters.values())
