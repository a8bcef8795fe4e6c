"""Optimizing an implementation's own C files together, and never with the harness.

A link of the entry points alone tells gcc what the outside can call. The object that gcc compiles
for that link then takes the place of the files.
"""

from collections.abc import Sequence

from lwcbench.build import elf, flags, objects
from lwcbench.build.diagnostics import CompileFailure
from lwcbench.build.flags import LINKED, OWN
from lwcbench.build.objects import Object
from lwcbench.build.recipe import Recipe
from lwcbench.build.toolrunner import ToolRunner

FOLDER, MERGED = f"{LINKED}/lto", f"{OWN}/0-lto.o"
ONLY_TO_COMPILE = [
    "-flto-partition=one", "-save-temps", "-nostdlib", "-Wl,--unresolved-symbols=ignore-all",
    "-Wl,--noinhibit-exec",
]  # fmt: skip


def _can_be_optimized(runner: ToolRunner, found: Object) -> bool:
    sections = elf.contents(runner.folder / found.unit.output)
    return any(name.startswith(".gnu.lto_") for name in sections)


def require_gcc(runner: ToolRunner) -> None:
    if runner.toolchain.clang:
        raise CompileFailure(
            "-flto needs gcc, which links the firmware and cannot read clang's form"
        )


def merged(
    runner: ToolRunner, recipe: Recipe, chosen: Sequence[Object], roots: Sequence[str]
) -> list[Object]:
    """Assembly and compiled libraries stay as they are."""
    own = [found for found in chosen if _can_be_optimized(runner, found)]
    if not own:
        return list(chosen)
    folder = runner.folder / FOLDER
    folder.mkdir()
    kept = [f"-Wl,--entry={roots[0]}", *(f"-Wl,--undefined={name}" for name in roots)]
    options = [*recipe.flags, "-fstack-usage", *flags.LINE_NUMBERS, *ONLY_TO_COMPILE, *kept]
    runner.gcc(*options, *(each.unit.output for each in chosen), "-o", f"{FOLDER}/all")

    # Newer versions keep the names of the source files in further objects.
    parts = [*folder.glob("*.ltrans.o"), *sorted(folder.glob("*.debug.temp.o"))]
    if not parts:
        raise CompileFailure("this gcc keeps no object from -flto, so its code cannot be measured")
    names = [f"{FOLDER}/{part.name}" for part in parts]
    runner.gcc(
        *recipe.target_flags, "-nostdlib", "-Wl,-r", "-Wl,--unique=.text.*", *names, "-o", MERGED
    )
    for usage in folder.glob("*.su"):
        usage.rename((runner.folder / MERGED).with_suffix(".su"))
    for each in own:
        objects.remove(runner, each.unit)
    whole = objects.read(runner, own[0].unit._replace(output=MERGED))
    return [whole, *(each for each in chosen if each not in own)]
