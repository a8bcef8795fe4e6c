"""One algorithm: its data file, its vectors and its implementations."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from lwcbench.catalog import directives, kinds, validation_vectors, vectors
from lwcbench.catalog.datafiles import AlgorithmFile
from lwcbench.catalog.implementation import Implementation
from lwcbench.model.errors import Problem


@dataclass
class Algorithm:
    kind: str
    name: str
    data: AlgorithmFile
    implementations: dict[str, Implementation] = field(default_factory=dict)
    reference: Implementation | None = None  # the `ref` code, which writes the vector file

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.name}"

    def state_bytes(self, implementation: Implementation) -> int:
        """The size of the permutation's state, or 0 if the permutation cannot be measured.

        The implementation must declare one, and there must be `ref` code to check it against.
        """
        known = self.data.permutation
        if known and self.reference and implementation.permutes:
            return len(known.before) // 2
        return 0

    def vector_files(self, wanted_for: Implementation) -> list[Path]:
        """The vector files that come with this implementation, or else with another one."""
        patterns = kinds.named(self.kind).vector_files
        for implementation in [wanted_for, *self.implementations.values()]:
            for folder in implementation.vector_folders:
                found = sorted(file for pattern in patterns for file in folder.glob(pattern))
                if found := found or validation_vectors.files_in(folder):
                    return found
        return []

    def lacks_vectors(self, implementation: Implementation) -> bool:
        return not self.reference and not self.vector_files(implementation)

    @cached_property
    def example(self) -> vectors.Vector:
        """A vector that shows the sizes of the key and the like.

        It is empty if the algorithm has no vectors. Verifying reports that later.
        """
        if self.data.vectors:
            return vectors.example(map(vectors.from_hex, self.data.vectors.published))
        try:
            for file in self.vector_files(next(iter(self.implementations.values()))):
                if found := vectors.read(file, kinds.named(self.kind).fields):
                    return vectors.example(found)
        except Problem:
            pass
        return {}

    @property
    def sizes(self) -> dict[str, int]:
        """What the vectors say that api.h must define."""
        return kinds.named(self.kind).sizes_of(self.example) if self.example else {}

    def outline(self) -> vectors.Vector:
        """The example, or without one a vector of the sizes that an api.h states as numbers."""
        if self.example:
            return self.example
        first = next(iter(self.implementations.values()))
        lines = [f"#define {define.replace('=', ' ')}" for define in first.data.defines]
        lines += [directives.text_of(file) for file in first.files if file.name == "api.h"]
        return kinds.named(self.kind).example_of(Counter(directives.sizes_in(lines)))
