"""One algorithm's code, as it was built and measured for an export."""

import re
from dataclasses import dataclass
from pathlib import Path

from lwcbench import kinds
from lwcbench.build import objects
from lwcbench.build.joint_link import Part
from lwcbench.build.recipe import Recipe
from lwcbench.catalog import Algorithm, Implementation
from lwcbench.model.image import Image


@dataclass
class Choice:
    algorithm: Algorithm
    implementation: Implementation
    recipe: Recipe
    image: Image
    parts: list[Part]
    cautions: list[str]  # sentences on its strength, its limits and its findings

    @property
    def prefix(self) -> str:
        return re.sub(r"\W", "_", self.algorithm.name)

    @property
    def functions(self) -> dict[str, kinds.Function]:
        """By their exported names. The only function of a kind is named like its algorithm."""
        functions = kinds.named(self.algorithm.kind).functions
        if len(functions) == 1:
            return {self.prefix: next(iter(functions.values()))}
        return {f"{self.prefix}_{operation}": each for operation, each in functions.items()}

    @property
    def sources(self) -> dict[Path, Part]:
        """Those that the entry points need, each with its object."""
        by_name = {part.file.name: part for part in self.parts}
        numbered = enumerate(self.recipe.code.sources, 1)
        names = {source.absolute(): objects.file_name(n, source) for n, source in numbered}
        return {source: by_name[name] for source, name in names.items() if name in by_name}
