from pathlib import Path

from lwcbench.build import harness
from lwcbench.build.recipe import HarnessRecipe
from lwcbench.model import readlist
from lwcbench.tools.toolchain import Compiler


def main(toolchain: Path, recipe: HarnessRecipe, objects: Path, read: Path) -> None:
    """Compile the part of the firmware that all builds for a target share."""
    files = harness.compile_shared(recipe, Compiler.read(toolchain).toolchain, objects)
    readlist.write(read, files)
