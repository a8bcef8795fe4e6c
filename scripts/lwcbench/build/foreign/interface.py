"""Fitting other people's code to our interface: its sizes, its functions' names, and its `call`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lwcbench.build import flags
from lwcbench.build.diagnostics import CompileFailure
from lwcbench.build.foreign import glue, sizes
from lwcbench.build.recipe import Recipe
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.catalog import directives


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
    kind = recipe.code.interface
    assert kind.wrapper
    preprocessed = runner.preprocess(source, flags.for_source(recipe, source))
    meanings = [*kind.size_fields, *kind.entry_points]
    found = _fields(preprocessed, kind.wrapper.structure, meanings)
    api = "".join(f"#undef {name}\n#define {name} ({found[name]})\n" for name in kind.size_fields)
    # A cast or an ampersand may come before a function's name.
    return api, {name: re.findall(r"\w+", found[name])[-1] for name in kind.entry_points}


def _with_our_call(recipe: Recipe) -> Recipe:
    """For code that has SUPERCOP's interface. Its api.h may declare the functions itself."""
    code = recipe.code
    apis = [folder / "api.h" for folder in code.folders if (folder / "api.h").is_file()]
    declares = bool(apis) and f"crypto_{code.family}" in directives.text_of(apis[0])
    call = {
        operation: re.sub(r"\bcrypto_", f"{code.prefix}crypto_", statements)
        for operation, statements in code.interface.supercop_call.items()
    }
    own_header = ["api.h"] if declares and code.interface.has_key_pairs else [code.header]
    return recipe.with_code(call=call, include=own_header)


def find(runner: ToolRunner, recipe: Recipe) -> Interface:
    code, kind = recipe.code, recipe.code.interface
    names = {name: name for name in kind.entry_points}
    if not code.foreign:
        return Interface(recipe, code.sizes, names)

    flags.write_respellings(runner, recipe)
    wrappers = [s for s in code.sources if s.match(kind.wrapper_pattern) and not code.call]
    from_wrapper = ""
    if wrappers:
        from_wrapper, names = _read_wrapper(runner, recipe, wrappers[0])
    elif not code.call and not kind.needs_glue:
        names = {name: code.prefix + name for name in names}
    stated = sizes.stated(runner, recipe, from_wrapper)
    if "api.h" not in code.headers:
        runner.write(sizes.API, sizes.as_macros(stated.macros))

    if code.header not in code.headers:
        macros = [f"-D{sizes.supercop_name(code.family, m)}={n}" for m, n in stated.macros.items()]
        recipe = recipe.with_code(flags=[*macros, *code.flags])
    if (stated.has_supercops_interface or kind.needs_glue) and not code.call:
        recipe = _with_our_call(recipe)
    written = glue.write(runner, recipe.code, stated.sizes) if recipe.code.call else None
    return Interface(recipe, stated.sizes, names, next(iter(wrappers), None), written)


def write_for_adapter(runner: ToolRunner, found: Interface, glue_object: Path | None) -> None:
    """Write the adapter's api.h, unless it needs the code's own for the type of a context."""
    context_type = found.recipe.code.interface.context_type
    text = sizes.as_macros(found.sizes)
    if context_type and glue_object:
        context = glue.opaque_context(glue_object, context_type)
        runner.write(sizes.API, f"#pragma once\n{text}{context}")
    elif found.recipe.code.foreign and not context_type:
        runner.write(sizes.API, text)
