from pathlib import Path

from lwcbench.build import firmware
from lwcbench.build.recipe import Recipe
from lwcbench.model.errors import Problem
from lwcbench.model.keys import Build
from lwcbench.model.records import StandIn
from lwcbench.tools.toolchain import Compiler, identity_of


def main(
    build: Build,
    toolchain: Path,
    harness: Path,
    recipe: Recipe,
    stand_in: Path | None,
    strict: bool,
    outputs: list[Path],
) -> None:
    """Compile one build. If it fails, its files are empty and build.json says why."""
    compiler, folder = Compiler.read(toolchain), outputs[0].parent
    with compiler.toolchain.checked_on_failure():
        if identity_of(compiler.toolchain) != compiler.identity:
            raise Problem(f"the compiler is no longer {compiler.identity}; delete {toolchain}")

    if stand_in:
        recipe = recipe.with_code(sizes=StandIn.read(stand_in).sizes)
    image = firmware.make(build, recipe, compiler, harness, folder)
    if strict:
        image.record.require_ok()
    image.record.write(folder / "build.json")
    for output in outputs:
        output.touch()
