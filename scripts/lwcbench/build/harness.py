"""Compiling the harness: once for each target, but for the adapter, which needs an api.h."""

import shutil
from pathlib import Path
from typing import NamedTuple

from lwcbench.build import linking
from lwcbench.build.flags import LINKED
from lwcbench.build.recipe import HarnessRecipe, Recipe
from lwcbench.build.recipes import ABORT, CONSTRUCTORS, HEAP, RANDOM
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.catalog import directives
from lwcbench.errors import BuildFailure, Problem
from lwcbench.model import digests, reads
from lwcbench.tools.toolchain import Toolchain

ADAPTER, BUILD_ID = "adapter.o", "id.o"
_adapters: dict[str | None, bytes] = {}  # that this process has compiled, by their likeness


def _objects(part: str, sources: list[Path]) -> dict[str, Path]:
    return {f"{part}-{number}-{source.stem}.o": source for number, source in enumerate(sources, 1)}


def compile_shared(recipe: HarnessRecipe, toolchain: Toolchain, folder: Path) -> None:
    """Fill `folder` with the objects that every build for this target links."""
    folder.mkdir(parents=True, exist_ok=True)
    runner = ToolRunner(toolchain, folder)
    objects = _objects("core", recipe.core) | _objects("hal", recipe.hal)
    try:
        with runner, toolchain.checked_on_failure():
            for name, source in objects.items():
                runner.compile(source, recipe.flags, name)
            runner.compile(recipe.build_id, recipe.target_flags, BUILD_ID)
    except BuildFailure as failure:
        raise Problem(f"{runner.compiler} does not compile the harness: {failure}") from None


def _likeness(runner: ToolRunner, recipe: Recipe, flags: list[str]) -> str | None:
    """Our own builds have the same adapter if they have the same flags and a plain, equal api.h."""
    api = next((f / "api.h" for f in recipe.code.folders if (f / "api.h").is_file()), None)
    if recipe.code.foreign or not api or directives.included_by(api):
        return None
    same = [flag for flag in flags if not flag.startswith("-idirafter")]
    folders = [*recipe.harness.folders, recipe.interface]
    files = [api, recipe.adapter, *(header for f in folders for header in sorted(f.glob("*.h")))]
    reads.note(files)
    return digests.of_text([runner.compiler, *same, *map(digests.of_file, files)])


def compile_adapter(runner: ToolRunner, recipe: Recipe) -> str:
    """Our headers come first. Of the implementation's, the adapter may need api.h and what that
    includes."""
    code = recipe.code
    flags = [f"-iquote{LINKED}", *recipe.harness.flags, f"-iquote{recipe.interface.absolute()}"]
    flags += [f"-idirafter{folder.absolute()}" for folder in [*code.folders, *code.roots]]
    flags += [flag for flag in code.flags if flag.startswith(("-D", "-I"))]
    flags += [f"-D{macro}={size}" for macro, size in recipe.optional_sizes.items()]
    flags += [f"-D{macro}={value}" for macro, value in code.interface.macros.items()]
    if code.interface.has_wide_jobs:
        flags.append("-DWIDE_JOBS")
    if not recipe.takes_options:
        flags.append("-DWITHOUT_OPTIONS")
    output = f"{LINKED}/{ADAPTER}"
    key = _likeness(runner, recipe, flags)
    if key in _adapters:
        (runner.folder / output).write_bytes(_adapters[key])
        return output
    runner.compile(recipe.adapter, flags, output)
    if key:
        _adapters[key] = (runner.folder / output).read_bytes()
    return output


class Parts(NamedTuple):
    """The optional parts of the harness. The shared objects have the defaults."""

    heap: bool = False
    constructors: bool = False
    loop: bool = True  # for a power meter, where the target has one
    random: str = ""  # the type of randombytes' count, if the code calls that
    wide_jobs: bool = False

    @property
    def flags(self) -> list[str]:
        macros = {
            "WITH_HEAP": self.heap,
            "WITH_CONSTRUCTORS": self.constructors,
            "WITHOUT_LOOP": not self.loop,
            f"WITH_RANDOM={self.random}": self.random,
            "WIDE_JOBS": self.wide_jobs,
        }
        return [f"-D{macro}" for macro, is_wanted in macros.items() if is_wanted]

    @property
    def sources(self) -> list[Path]:
        extras = {HEAP: self.heap, CONSTRUCTORS: self.constructors, RANDOM: self.random}
        return [source for source, is_wanted in extras.items() if is_wanted]


def assemble(runner: ToolRunner, recipe: Recipe, shared: Path, parts: Parts) -> list[str]:
    """Put the harness's objects into the build's folder, and return the linker's arguments."""
    adapter = compile_adapter(runner, recipe)
    core, hal = _objects("core", recipe.harness.core), _objects("hal", recipe.harness.hal)
    for name in [*core, *hal, BUILD_ID]:
        shutil.copyfile(shared / name, runner.folder / LINKED / name)

    if parts != Parts() or not recipe.shares_harness:
        core |= _objects("extra", parts.sources)
        for name, source in core.items():
            runner.compile(source, [*recipe.harness.flags, *parts.flags], f"{LINKED}/{name}")
    if not recipe.shares_harness:
        for name, source in hal.items():
            runner.compile(source, recipe.harness.flags, f"{LINKED}/{name}")
        runner.compile(recipe.harness.build_id, recipe.target_flags, f"{LINKED}/{BUILD_ID}")
    if linking.may_abort(runner):
        runner.compile(ABORT, recipe.harness.flags, f"{LINKED}/abort.o")
        core["abort.o"] = ABORT
    options = []
    if parts.heap and "avr" in recipe.architectures:
        options = ["-Wl,--wrap=malloc", "-Wl,--wrap=realloc"]
    first, last = ([f"{LINKED}/{name}" for name in names] for names in (core, [*hal, BUILD_ID]))
    return [*first, adapter, *last, *options]
