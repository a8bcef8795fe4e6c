"""From an implementation's sources to alone.elf, with a true reason if that fails."""

import re
import shutil
from pathlib import Path

from lwcbench.build import compiling, flags, linking
from lwcbench.build.compiling import Compiled
from lwcbench.build.elf import Linkage
from lwcbench.build.foreign import architectures
from lwcbench.build.recipe import Recipe
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.catalog import directives
from lwcbench.errors import BuildFailure, Status

_SUPERCOPS_MACROS = re.compile(r"\b(SUPERCOP|CRYPTO_(SHARED_)?NAMESPACE\w*|CRYPTO_ALIGN)\b")


def _mentions(source: Path, word: str) -> bool:
    return bool(re.search(rf"\b{re.escape(word)}\b", directives.text_of(source)))


def _cause(compiled: Compiled, of_the_link: BuildFailure) -> BuildFailure:
    """A symbol is usually missing because the source that defines it does not compile."""
    missing = re.search(
        r"(?:undefined reference to .|no source defines )([\w:]+)", str(of_the_link)
    )
    if not missing:
        return of_the_link
    name, failures = missing[1].rpartition(":")[2], compiled.failures
    ordinary = [source for source in failures if source not in compiled.optional]
    suspects = [s for s in failures if directives.defines(directives.text_of(s), name)]
    suspects += [source for source in ordinary if _mentions(source, name)] + ordinary
    return failures[suspects[0]] if suspects else of_the_link


def _refuse_broken_sources(compiled: Compiled) -> None:
    """The link has done without them. That is fine for a test driver, and for a source that
    needs another system, unless it could have replaced a weak function."""
    weak = {name for found in compiled.chosen for name in found.symbols[Linkage.WEAK]}
    for source, failure in compiled.failures.items():
        if source in compiled.optional:
            continue
        if any(directives.defines(directives.text_of(source), name) for name in weak):
            raise failure
        if "No such file" not in str(failure) and not architectures.is_foreign_error(failure):
            advice = (
                f"the link does without {source.name}, so `exclude` (--exclude) can leave it out"
            )
            raise BuildFailure(Status.BUILD_FAILED, f"{failure}; {advice}")


def _attempt(runner: ToolRunner, recipe: Recipe) -> Compiled:
    shutil.rmtree(runner.folder / flags.OWN, ignore_errors=True)
    (runner.folder / flags.LINKED).mkdir(parents=True)
    compiled = compiling.compile_implementation(runner, recipe)
    try:
        linking.link_alone(runner, recipe, compiled)
    except BuildFailure as failure:
        raise _cause(compiled, failure) from None
    _refuse_broken_sources(compiled)
    return compiled


def prepare(runner: ToolRunner, recipe: Recipe) -> Compiled:
    """Outside SUPERCOP, code gets its macros only if it mentions them and fails without them."""
    try:
        return _attempt(runner, recipe)
    except BuildFailure as failure:
        code = recipe.code
        files = [*code.sources, *(header for f in code.folders for header in f.glob("*.h"))]
        if code.supercop or not any(_SUPERCOPS_MACROS.search(directives.text_of(f)) for f in files):
            raise
        try:
            return _attempt(runner, recipe.with_code(supercop=True))
        except BuildFailure as second:
            raise second if "no source defines" in str(failure) else failure from None
