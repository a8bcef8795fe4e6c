"""Fitting other people's code to our interface: its sizes, its functions' names, and its `call`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lwcbench import kinds
from lwcbench.build import flags
from lwcbench.build.diagnostics import CompileFailure
from lwcbench.build.foreign import glue, sizes
from lwcbench.build.recipe import Recipe
from lwcbench.build.toolrunner import ToolRunner


def _fields(preprocessed: str, structure: str, meanings: Sequence[str]) -> dict[str, str]:
    """NIST's wrapper files name an implementation's functions in a structure. These are its
    initialisers by their meanings. Two names come before them."""
    without_strings = re.sub(r'(?m)"(\\.|[^"\\\n])*"|^#.*', "", preprocessed)
    found = re.search(rf"\b{structure}\s*=\s*\{{([^}}]*)\}}", without_strings)
    initialisers = found[1].rstrip(", \n\t\r").split(",") if found else []
    values = [value.strip() for value in initialisers[2:]]
    if len(values) != len(meanings) or not all(values):
        reason = f"its wrapper does not define {structure} as two names, {', '.join(meanings)}"
        raise CompileFailure(reason)
    return {meaning: " ".join(v.split()) for meaning, v in zip(meanings, values, strict=True)}


class Interface(NamedTuple):
    recipe: Recipe  # with the macros that the code may expect
    sizes: dict[str, int]
    names: dict[str, str]  # the code's own name for each entry point
    wrapper: Path | None = None
    glue: Path | None = None


def _read_wrapper(runner: ToolRunner, recipe: Recipe, source: Path) -> tuple[str, dict[str, str]]:
    """The text of an api.h with the wrapper's sizes, and its names for the functions."""
    kind = kinds.named(recipe.code.kind)
    assert kind.wrapper
    preprocessed = runner.preprocess(source, flags.for_source(recipe, source))
    meanings = [*kind.size_fields, *kind.entry_points]
    found = _fields(preprocessed, kind.wrapper.structure, meanings)
    api = "".join(f"#undef {name}\n#define {name} ({found[name]})\n" for name in kind.size_fields)
    # A cast or an ampersand may come before a function's name.
    return api, {name: re.findall(r"\w+", found[name])[-1] for name in kind.entry_points}


def find(runner: ToolRunner, recipe: Recipe) -> Interface:
    code, kind = recipe.code, kinds.named(recipe.code.kind)
    names = {name: name for name in kind.entry_points}
    if not code.foreign:
        return Interface(recipe, code.sizes, names)

    flags.write_respellings(runner, recipe)
    wrappers = [s for s in code.sources if s.match(kind.wrapper_pattern) and not code.call]
    from_wrapper = ""
    if wrappers:
        from_wrapper, names = _read_wrapper(runner, recipe, wrappers[0])
    stated = sizes.stated(runner, recipe, from_wrapper)
    if "api.h" not in code.headers:
        runner.write(sizes.API, sizes.as_macros(stated.macros))

    if f"crypto_{code.kind}.h" not in code.headers:
        macros = [f"-D{sizes.supercop_name(code.kind, m)}={n}" for m, n in stated.macros.items()]
        recipe = recipe.with_code(flags=[*macros, *code.flags])
    if stated.has_supercops_interface and not code.call:
        recipe = recipe.with_code(call=dict(kind.supercop_call), include=[f"crypto_{code.kind}.h"])
    written = glue.write(runner, recipe.code, stated.sizes) if recipe.code.call else None
    return Interface(recipe, stated.sizes, names, next(iter(wrappers), None), written)


def write_for_adapter(runner: ToolRunner, found: Interface, glue_object: Path | None) -> None:
    """Write the adapter's api.h, unless it needs the code's own for the type of a context."""
    context_type = kinds.named(found.recipe.code.kind).context_type
    text = sizes.as_macros(found.sizes)
    if context_type and glue_object:
        context = glue.opaque_context(glue_object, context_type)
        runner.write(sizes.API, f"#pragma once\n{text}{context}")
    elif found.recipe.code.foreign and not context_type:
        runner.write(sizes.API, text)
