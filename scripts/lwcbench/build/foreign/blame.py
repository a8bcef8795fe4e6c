"""Which source is to blame for a link that has failed, or that has done without it."""

import re

from lwcbench.build.compiling import Compiled
from lwcbench.build.diagnostics import CompileFailure
from lwcbench.build.elf import Linkage
from lwcbench.build.recipe import Code
from lwcbench.catalog import directives
from lwcbench.errors import BuildFailure

_SUPERCOPS_MACROS = re.compile(r"\b(SUPERCOP|CRYPTO_(SHARED_)?NAMESPACE\w*|CRYPTO_ALIGN)\b")


def cause(compiled: Compiled, of_the_link: CompileFailure) -> BuildFailure:
    """A symbol is usually missing because the source that defines it does not compile, or the
    library that has it does not fit."""
    if not (name := of_the_link.missing_symbol):
        return of_the_link
    failures = compiled.failures
    ordinary = [source for source in failures if source not in compiled.optional]
    texts = {source: directives.text_of(source) for source in failures}
    suspects = [source for source in failures if directives.defines(texts[source], name)]
    if not suspects and (refusal := compiled.prebuilt.refusal_for(name)):
        return refusal
    suspects += [s for s in ordinary if re.search(rf"\b{name}\b", texts[s])] + ordinary
    return failures[suspects[0]] if suspects else of_the_link


def refuse_broken_sources(compiled: Compiled) -> None:
    """The link has done without them. That is fine for a test driver, and for a source that
    needs another system, unless it could have replaced a weak function."""
    weak = {name for found in compiled.chosen for name in found.symbols[Linkage.WEAK]}
    for source, failure in compiled.failures.items():
        if source in compiled.optional:
            continue
        if any(directives.defines(directives.text_of(source), name) for name in weak):
            raise failure
        if not (isinstance(failure, CompileFailure) and failure.needs_another_system):
            advice = "so `exclude` (--exclude) can leave it out"
            raise CompileFailure(f"{failure}; the link does without {source.name}, {advice}")


def may_want_supercops_macros(code: Code) -> bool:
    files = [*code.sources, *(header for f in code.folders for header in f.glob("*.h"))]
    return not code.supercop and any(_SUPERCOPS_MACROS.search(directives.text_of(f)) for f in files)
