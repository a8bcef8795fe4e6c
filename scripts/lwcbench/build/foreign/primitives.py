"""Building the primitives that SUPERCOP's code calls, each under a name of its own."""

import re

from lwcbench.build import flags, objects
from lwcbench.build.flags import LINKED
from lwcbench.build.objects import Unit
from lwcbench.build.recipe import Primitive, Recipe
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.catalog import directives
from lwcbench.catalog.foreign.supercop import PROTOTYPES


def _write_headers(runner: ToolRunner, primitive: Primitive, full: str) -> None:
    """Callers include crypto_core_salsa20.h, and the primitive itself includes crypto_core.h."""
    api, plain = primitive.folder / "api.h", f"crypto_{primitive.operation}"
    text = directives.text_of(api) if api.exists() else ""
    functions = PROTOTYPES[primitive.operation]

    lines = ["#pragma once", text.replace("CRYPTO_", f"{full}_")]
    lines += ["#ifdef __cplusplus", 'extern "C" {', "#endif"]
    lines += [f"int {full}{end}({', '.join(types)});" for end, types in functions.items()]
    lines += ["#ifdef __cplusplus", "}", "#endif", ""]
    runner.write(f"{LINKED}/{full}.h", "\n".join(lines))

    ends = [*functions, *re.findall(r"#\s*define\s+CRYPTO(_\w+)", text)]
    lines = [f'#include "{full}.h"', *(f"#define {plain}{end} {full}{end}" for end in ends), ""]
    runner.write(f"{LINKED}/{full}/{plain}.h", "\n".join(lines))


def units(runner: ToolRunner, recipe: Recipe) -> list[Unit]:
    found = []
    for primitive in recipe.code.primitives:
        full = f"crypto_{primitive.operation}_{primitive.name}"
        _write_headers(runner, primitive, full)
        shared = [f for f in recipe.code.folders if not f.is_relative_to(recipe.code.root)]
        own = recipe.with_code(folders=[primitive.folder, *shared], supercop=False)
        for number, source in enumerate(primitive.sources, 1):
            first = [f"-iquote{LINKED}/{full}", *flags.supercop_macros(full)]
            output = f"{flags.OWN}/{full}-{objects.file_name(number, source)}"
            found.append(Unit(source, [*first, *flags.for_source(own, source)], output))
    return found
