"""Choosing the objects that the entry points need, as if all were given to the linker.

A strong definition then beats a weak one, and two strong ones are an error. Objects that nothing
needs are left out, so that a library's other algorithms neither count nor get in the way.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from lwcbench.build.diagnostics import CompileFailure
from lwcbench.build.elf import Linkage
from lwcbench.build.objects import Object
from lwcbench.catalog import directives
from lwcbench.catalog.folders import SOURCE_SUFFIXES


def has_main(source: Path) -> bool:
    return bool(re.search(r"\bmain\s*\(", directives.text_of(source)))


def _source_names_in(source: Path) -> list[Path]:
    """The sources that it includes, as the ends of their paths."""
    names = (Path(name.replace("\\", "/")) for name in directives.included_by(source))
    named = (name for name in names if name.suffix in SOURCE_SUFFIXES)
    return [Path(*(part for part in name.parts if part != "..")) for name in named]


def included(every: list[Path], by: list[Path]) -> set[Path]:
    """A hash.c may include old/hash.c, which is another file."""
    return {
        source
        for includer in by
        for name in _source_names_in(includer)
        for source in every
        if source != includer and source.absolute().parts[-len(name.parts) :] == name.parts
    }


def is_spare(found: Object, roots: list[str]) -> bool:
    """A program is a test driver, unless its own text has an entry point."""
    if "main" not in found.symbols[Linkage.STRONG]:
        return False
    return not any(map(found.defines, roots)) or bool(_source_names_in(found.unit.source))


def _provider(
    name: str, chosen: Sequence[Object], tiers: Iterable[Sequence[Object]]
) -> Object | None:
    """The object that must be added for this symbol, if there is one."""
    for objects in tiers:
        strong = [found for found in objects if name in found.symbols[Linkage.STRONG]]
        if strong:
            return strong[0]
        if any(found.defines(name) for found in chosen):
            return None
        if others := [found for found in objects if found.defines(name)]:
            return others[0]
    return None


def choose(
    roots: Iterable[str],
    always: Sequence[Object],
    ordinary: Sequence[Object],
    spare: Sequence[Object],
    supplied: Collection[str] = (),
) -> list[Object]:
    """`spare` objects, such as test drivers, serve only for symbols that no other defines.

    No object is taken for a symbol that is `supplied`.
    """
    chosen: list[Object] = []
    waiting, seen = list(roots), set(supplied)

    def take(found: Object | None) -> None:
        if found and found not in chosen:
            chosen.append(found)
            for linkage in (Linkage.UNDEFINED, Linkage.WEAK, Linkage.COMMON):
                waiting.extend(sorted(found.symbols[linkage]))

    for found in always:
        take(found)
    while waiting:
        if (name := waiting.pop(0)) not in seen:
            seen.add(name)
            take(_provider(name, chosen, [ordinary, spare]))
    return [found for found in [*ordinary, *spare] if found in chosen]


def refuse_twins(chosen: Sequence[Object], ordinary: Sequence[Object], root: Path) -> None:
    def name_of(found: Object) -> Path:
        source = found.unit.source
        return source.relative_to(root) if source.is_relative_to(root) else Path(source.name)

    for one in (found for found in chosen if found in ordinary):
        for other in ordinary:
            shared = (one.symbols[Linkage.STRONG] & other.symbols[Linkage.STRONG]) - {"main"}
            if shared and other is not one:
                raise CompileFailure(
                    f"{name_of(one)} and {name_of(other)} both define {min(shared)}; leave one out "
                    "with `exclude` (--exclude)",
                )


def refuse_twin_libraries(chosen: Sequence[Object], members: Sequence[Object], root: Path) -> None:
    """Within one archive the first member counts, as it does for the linker."""
    for one in (found for found in chosen if found in members):
        others = [other for other in members if other.unit.source != one.unit.source]
        refuse_twins([one], [one, *others], root)
