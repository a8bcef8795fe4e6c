"""The sizes of an implementation's key, tag or digest, and the api.h that the adapter gets."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from lwcbench.build import elf, flags
from lwcbench.build.diagnostics import CompileFailure
from lwcbench.build.flags import LINKED
from lwcbench.build.recipe import Recipe
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.catalog.folders import CXX_SUFFIXES

API = f"{LINKED}/api.h"
PROBE = "lwcbench_size_"
OTHER_MACROS = ["CRYPTO_NSECBYTES"]  # which SUPERCOP's headers pass on, and we have no use for


class Stated(NamedTuple):
    sizes: dict[str, int]  # by our names for the macros
    macros: dict[str, int]  # by the names that the code has for them

    @property
    def has_supercops_interface(self) -> bool:
        return not self.sizes.keys() <= self.macros.keys()


def _evaluate(
    runner: ToolRunner, recipe: Recipe, text: str, macros: Iterable[str]
) -> dict[str, int]:
    """The values of those macros that `text` defines, as the compiler works them out."""
    probes = [
        f"#ifdef {m}\nchar {PROBE}{m}[({m}) + 1] = {{1}};\n#endif\n" for m in dict.fromkeys(macros)
    ]
    suffixes = {source.suffix for source in recipe.code.sources}
    language = "cpp" if suffixes & CXX_SUFFIXES and ".c" not in suffixes else "c"
    source = runner.write(f"{LINKED}/probe/sizes.{language}", "".join([text, *probes]))
    runner.compile(source, flags.for_source(recipe, source), f"{LINKED}/probe/sizes.o")
    symbols = elf.symbols(runner.folder / LINKED / "probe/sizes.o").items()
    return {n.removeprefix(PROBE): symbol.size - 1 for n, symbol in symbols if n.startswith(PROBE)}


def supercop_name(family: str, macro: str) -> str:
    return macro.replace("CRYPTO", f"crypto_{family}")


def stated(runner: ToolRunner, recipe: Recipe, from_wrapper: str) -> Stated:
    """The sizes from the first of these that has each: the wrapper or else api.h or `defines`, the
    algorithm's vectors, and the code's own header for SUPERCOP."""
    code, kind = recipe.code, recipe.code.interface
    wanted, header = list(kind.size_fields), code.header
    if not wanted:
        return Stated({}, {})
    has_api = "api.h" in code.headers and not (code.call and code.sizes)
    text = from_wrapper or ('#include "api.h"\n' if has_api else "")
    if has_api and code.prefix:
        text += "".join(f"#define {name} {code.prefix}{name}\n" for name in wanted)
    aliases = kind.supercop_sizes
    macros = _evaluate(runner, recipe, text, [*wanted, *aliases.values(), *OTHER_MACROS])
    found = {ours: macros[theirs] for ours, theirs in aliases.items() if theirs in macros}
    macros = {name: size for name, size in code.sizes.items() if name not in found} | macros
    if header in code.headers and any(name not in found | macros for name in wanted):
        names = {supercop_name(code.family, name): name for name in wanted}
        in_header = _evaluate(runner, recipe, f'#include "{header}"\n', names)
        macros = {names[name]: size for name, size in in_header.items()} | macros

    found |= {name: macros[name] for name in wanted if name in macros}
    if missing := [name for name in wanted if name not in found]:
        advice = "add an api.h, give it in `defines` (-D), or name a built-in `algorithm` (--as)"
        if kind.has_key_pairs:
            advice = "add an api.h, or give it in `defines` (-D)"
        raise CompileFailure(f"nothing states {' or '.join(missing)}: {advice}")
    return Stated(found, macros)


def as_macros(sizes: Mapping[str, int]) -> str:
    return "".join(f"#undef {name}\n#define {name} {size}\n" for name, size in sizes.items())
