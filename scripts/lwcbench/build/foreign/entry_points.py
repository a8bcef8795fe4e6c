"""The symbols under which an implementation has its entry points."""

import re
from collections.abc import Sequence

from lwcbench.build import flags, objects
from lwcbench.build.elf import Linkage
from lwcbench.build.flags import LINKED
from lwcbench.build.objects import Object
from lwcbench.build.recipe import Recipe
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.errors import BuildFailure


def _as_compiled(name: str, symbols: set[str]) -> str | None:
    """The function's symbol: its name, or what C++ makes of that."""
    mangled = sorted(s for s in symbols if re.fullmatch(rf"_ZL?{len(name)}{name}P\w*", s))
    return name if name in symbols else next(iter(mangled), None)


def _renamed(runner: ToolRunner, recipe: Recipe, name: str) -> str:
    """What the code's own headers turn the name into, as SUPERCOP's generated ones do."""
    text = "".join(f'#include "{header}"\n' for header in recipe.code.headers)
    source = runner.write(f"{LINKED}/probe/name.c", f"{text}{name}\n")
    try:
        renamed = runner.preprocess(source, flags.for_source(recipe, source)).split()[-1]
    except BuildFailure:
        return name
    return renamed if renamed.isidentifier() else name  # a comma would start a linker's option


def symbol_for(runner: ToolRunner, recipe: Recipe, name: str, compiled: Sequence[Object]) -> str:
    """If no object defines the function, this is its name, which the link then misses."""
    offered = {s for o in compiled for s in o.symbols[Linkage.STRONG] | o.symbols[Linkage.WEAK]}
    found = _as_compiled(name, offered)
    if not found and recipe.code.headers:
        found = _as_compiled(_renamed(runner, recipe, name), offered)
    return found or name


def expose(runner: ToolRunner, wrapper: Object, names: Sequence[str]) -> None:
    """NIST's wrapper may name a static function of its own."""
    hidden = [s for name in names if (s := _as_compiled(name, wrapper.symbols[Linkage.LOCAL]))]
    if hidden:
        runner.tool("objcopy", *(f"--globalize-symbol={s}" for s in hidden), wrapper.unit.output)
        wrapper.symbols = objects.read(runner, wrapper.unit).symbols
