"""Optimizing an implementation's own C files together, and never with the harness.

A link of the entry points alone tells gcc what the outside can call. The assembly that gcc writes
for that link then takes the place of the files.
"""

import shutil
from collections.abc import Sequence
from pathlib import Path

from lwcbench.build import flags, objects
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


def require_gcc(runner: ToolRunner) -> None:
    if runner.toolchain.clang:
        raise CompileFailure(
            "-flto needs gcc, which links the firmware and cannot read clang's form"
        )


def _link(
    runner: ToolRunner, recipe: Recipe, chosen: Sequence[Object], roots: Sequence[str]
) -> Path:
    """In a folder of its own, since gcc's versions leave their files in different places."""
    folder = runner.folder / FOLDER
    folder.mkdir()
    names = [Path(shutil.copy(runner.folder / each.unit.output, folder)).name for each in chosen]
    kept = flags.keeping(roots)
    options = [*recipe.flags, "-fstack-usage", *flags.LINE_NUMBERS, *ONLY_TO_COMPILE, *kept]
    inside = ToolRunner(runner.toolchain, folder)
    inside.environment["TMPDIR"] = str(folder.absolute())
    inside.gcc(*options, *names, "-o", "all")
    return folder


def merged(
    runner: ToolRunner, recipe: Recipe, chosen: Sequence[Object], roots: Sequence[str]
) -> list[Object]:
    """Assembly and compiled libraries stay as they are."""
    own = [found for found in chosen if objects.has_lto_sections(runner, found)]
    if not own:
        return list(chosen)
    folder = _link(runner, recipe, chosen, roots)
    if not (assembly := next(folder.glob("all.ltrans0*.s"), None)):
        raise CompileFailure("this gcc keeps nothing from -flto, so its code cannot be measured")
    machine = [flag for flag in recipe.flags if flag.startswith(("-m", "-Wa,"))]
    runner.compile(assembly, [*machine, *flags.search_path(recipe)], f"{FOLDER}/code.o")

    # Newer versions keep the names of the source files in further objects.
    parts = [f"{FOLDER}/{part.name}" for part in sorted(folder.glob("*.debug.temp.o"))]
    partial = ["-nostdlib", "-Wl,-r", "-Wl,--unique=.text.*", f"{FOLDER}/code.o", *parts]
    runner.gcc(*recipe.target_flags, *partial, "-o", MERGED)
    for usage in folder.glob("*.su"):
        usage.rename((runner.folder / MERGED).with_suffix(".su"))
    shutil.rmtree(folder)
    for each in own:
        objects.remove(runner, each.unit)
    whole = objects.read(runner, own[0].unit._replace(output=MERGED))
    return [whole, *(each for each in chosen if each not in own)]
