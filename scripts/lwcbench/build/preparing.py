"""From an implementation's sources to alone.elf, with a true reason if that fails."""

import shutil
import tempfile
from pathlib import Path

from lwcbench import kinds
from lwcbench.build import compiling, flags, linking
from lwcbench.build.compiling import Compiled
from lwcbench.build.diagnostics import CompileFailure
from lwcbench.build.foreign import blame
from lwcbench.build.recipe import Code, Recipe
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.errors import BuildFailure, ToolFault
from lwcbench.model import FIRMWARE
from lwcbench.tools.toolchain import Toolchain


def _attempt(runner: ToolRunner, recipe: Recipe) -> Compiled:
    shutil.rmtree(runner.folder / flags.OWN, ignore_errors=True)
    (runner.folder / flags.LINKED).mkdir(parents=True)
    compiled = compiling.compile_implementation(runner, recipe)
    try:
        linking.link_alone(runner, recipe, compiled)
    except CompileFailure as failure:
        raise blame.cause(compiled, failure) from None
    blame.refuse_broken_sources(compiled)
    return compiled


def prepare(runner: ToolRunner, recipe: Recipe) -> Compiled:
    """Outside SUPERCOP, code gets its macros only if it mentions them and fails without them."""
    try:
        return _attempt(runner, recipe)
    except BuildFailure as failure:
        if not blame.may_want_supercops_macros(recipe.code):
            raise
        try:
            return _attempt(runner, recipe.with_code(supercop=True))
        except BuildFailure as second:
            had_no_entry_point = isinstance(failure, CompileFailure) and failure.lacks_entry_point
            raise second if had_no_entry_point else failure from None


def require_sound(toolchain: Toolchain, failed: Recipe) -> None:
    """Before a failure is blamed on the code, a program that is known to be right must build."""
    known_good = Code(kind=kinds.NAMES[0], sources=[FIRMWARE / "toolchains/trial.c"])
    recipe = failed.replaced(code=known_good, optional_sizes={})
    with tempfile.TemporaryDirectory() as folder:
        runner = ToolRunner(toolchain, Path(folder))
        try:
            prepare(runner, recipe)
            runner.tool("objcopy", "-O", "ihex", "alone.elf", "alone.hex")
            runner.tool("nm", "alone.elf")
        except BuildFailure as failure:
            raise ToolFault(
                f"{runner.compiler} cannot build a correct program ({failure}); install it "
                "again, with its binutils and its C library"
            ) from None
