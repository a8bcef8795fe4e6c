"""Compiling the harness: once for each target, but for the adapter, which needs an api.h."""

import shutil
from pathlib import Path

from lwcbench.build.recipe import HarnessRecipe, Recipe
from lwcbench.build.workshop import Workshop
from lwcbench.model.errors import BuildFailure, Problem
from lwcbench.tools.toolchain import Toolchain

ADAPTER, BUILD_ID = "adapter.o", "id.o"


def _objects(part: str, sources: list[Path]) -> dict[str, Path]:
    return {f"{part}-{number}-{source.stem}.o": source for number, source in enumerate(sources, 1)}


def compile_shared(recipe: HarnessRecipe, toolchain: Toolchain, folder: Path) -> list[Path]:
    """Fill `folder` with the objects that every build for this target links.

    Return the files that the compiler has read.
    """
    folder.mkdir(parents=True, exist_ok=True)
    workshop = Workshop(toolchain, folder)
    objects = _objects("core", recipe.core) | _objects("hal", recipe.hal)
    try:
        with toolchain.checked_on_failure():
            for name, source in objects.items():
                workshop.compile(source, recipe.flags, name)
            workshop.compile(recipe.build_id, recipe.target_flags, BUILD_ID)
    except BuildFailure as failure:
        raise Problem(f"{workshop.compiler} does not compile the harness: {failure}") from None
    return workshop.files_read


def assemble(workshop: Workshop, recipe: Recipe, shared: Path, into: str) -> list[str]:
    """Put all of the harness's objects into the build's subfolder `into`, and list them."""
    # Our headers come first. Of the implementation's, the adapter needs api.h and what it includes.
    flags = [f"-iquote{into}", *recipe.harness.flags, f"-iquote{recipe.interface.absolute()}"]
    flags += [f"-idirafter{folder.absolute()}" for folder in recipe.folders]
    if recipe.state_bytes:
        flags.append(f"-DSTATE_BYTES={recipe.state_bytes}")
    workshop.compile(recipe.adapter, flags, f"{into}/{ADAPTER}")

    core, hal = _objects("core", recipe.harness.core), _objects("hal", recipe.harness.hal)
    for name in [*core, *hal, BUILD_ID]:
        shutil.copyfile(shared / name, workshop.folder / into / name)
    return [f"{into}/{name}" for name in [*core, ADAPTER, *hal, BUILD_ID]]
