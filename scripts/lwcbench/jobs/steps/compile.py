from pathlib import Path

from lwcbench.build import firmware
from lwcbench.build.recipe import Recipe
from lwcbench.errors import Problem
from lwcbench.model.keys import Build
from lwcbench.model.witnesses import SecondBuilds
from lwcbench.tools.toolchain import Compiler, identity_of


def main(
    build: Build,
    toolchain: Path,
    harness: Path,
    recipe: Recipe,
    sizes: Path | None,
    strict: bool,
    outputs: list[Path],
) -> None:
    """Compile one build. If it fails, its files are empty and build.json says why."""
    compiler, folder = Compiler.read(toolchain), outputs[0].parent
    with compiler.toolchain.checked_on_failure():
        if identity_of(compiler.toolchain) != compiler.identity:
            raise Problem(f"the compiler is no longer {compiler.identity}; delete {toolchain}")

    if sizes:
        recipe = recipe.with_sizes(SecondBuilds.read(sizes).sizes)
    image = firmware.make(build, recipe, compiler, harness, folder)
    if strict:
        image.record.require_ok()
    image.record.write(folder / "build.json")
    for output in outputs:
        output.touch()
