"""From an implementation's sources to alone.elf, with a true reason if that fails."""

import shutil

from lwcbench.build import compiling, flags, linking
from lwcbench.build.compiling import Compiled
from lwcbench.build.diagnostics import CompileFailure
from lwcbench.build.foreign import blame
from lwcbench.build.recipe import Recipe
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.errors import BuildFailure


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
