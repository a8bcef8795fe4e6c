from pathlib import Path

from lwcbench.build import harness
from lwcbench.build.recipe import HarnessRecipe
from lwcbench.tools.toolchain import Compiler


def main(toolchain: Path, recipe: HarnessRecipe, objects: Path) -> None:
    """Compile the part of the firmware that all builds for a target share."""
    harness.compile_shared(recipe, Compiler.read(toolchain).toolchain, objects)
