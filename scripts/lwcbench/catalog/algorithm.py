"""One algorithm: its data file, its vectors and its implementations."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from lwcbench.catalog import kinds, vectors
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
            for folder in (implementation.folder, implementation.folder.parent):
                if found := sorted(file for pattern in patterns for file in folder.glob(pattern)):
                    return found
        return []

    @cached_property
    def example(self) -> vectors.Vector:
        """A vector that shows the sizes of the key and the like.

        It is empty if the algorithm has no vectors. Verifying reports that later.
        """
        if self.data.vectors:
            return vectors.example(map(vectors.from_hex, self.data.vectors.published))
        try:
            file = self.vector_files(next(iter(self.implementations.values())))[0]
            return vectors.example(vectors.read(file, kinds.named(self.kind).fields))
        except (IndexError, Problem):
            return {}
