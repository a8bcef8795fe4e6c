"""Compiling an implementation's sources into an archive."""

import re
from pathlib import Path
from typing import NamedTuple

from lwcbench.build import elf, wrapper
from lwcbench.build.recipe import Recipe
from lwcbench.build.workshop import Workshop
from lwcbench.catalog.kinds import PERMUTE_FILE, Wrapper
from lwcbench.model.errors import BuildFailure
from lwcbench.model.terms import Status

OWN = "objects"  # the objects that count towards the paper's footprint
LINKED = "objects/linked"  # all other objects
ARCHIVE = f"{LINKED}/implementation.a"  # from it, the linker takes only the objects that it needs


class Compiled(NamedTuple):
    functions: dict[str, str]  # the implementation's own name for each entry point
    failed_driver: BuildFailure | None  # the error in a test driver, which was left out


def _flags(recipe: Recipe) -> list[str]:
    folders = [folder.absolute() for folder in recipe.folders]
    flags = [*recipe.flags, "-fstack-usage"]
    if folders:
        flags.append(f"-I{folders[0]}")
    flags += [f"-iquote{folder}" for folder in [*folders, recipe.interface.absolute()]]
    for folder in folders:
        flags += ["-Xassembler", f"-I{folder}"]
    return flags


def _included_names(sources: list[Path]) -> set[str]:
    """The names of the files that these sources #include with quotes."""
    pattern = re.compile(r'#\s*include\s*"(?:[^"]*/)?([^"/]*)"')
    texts = (source.read_text("utf-8", "replace") for source in sources)
    return {name for text in texts for name in pattern.findall(text)}


def _compile_driver(workshop: Workshop, recipe: Recipe, source: Path, output: str) -> bool:
    """Compile a source that mentions main(), and return whether its object is needed.

    It is not if it defines main() and no entry point, since it is then a test driver.
    """
    needed = False
    try:
        workshop.compile(source, _flags(recipe), output)
        defined = elf.symbols(workshop.folder / output)
        needed = "main" not in defined or any(name in defined for name in recipe.entry_points)
    finally:
        if not needed:
            for suffix in (".o", ".su"):
                (workshop.folder / output).with_suffix(suffix).unlink(missing_ok=True)
    return needed


def _compile_wrapper(
    workshop: Workshop, recipe: Recipe, layout: Wrapper, source: Path, output: str
) -> dict[str, str]:
    """Compile NIST's wrapper, write its sizes as api.h, and return its names for the functions."""
    preprocessed = workshop.preprocess(source, _flags(recipe))
    found = wrapper.fields(preprocessed, layout.structure, [*layout.sizes, *recipe.entry_points])
    api = "".join(f"#define {name} ({found[name]})\n" for name in layout.sizes)
    (workshop.folder / LINKED / "api.h").write_text(api, encoding="utf-8")

    functions = {name: wrapper.function(found[name]) for name in recipe.entry_points}
    workshop.compile(source, _flags(recipe), output)
    workshop.tool("objcopy", *(f"--globalize-symbol={f}" for f in functions.values()), output)
    return functions


def compile_implementation(workshop: Workshop, recipe: Recipe) -> Compiled:
    """Write ARCHIVE. Test drivers, and sources that another source includes, are left out."""
    functions = {name: name for name in recipe.entry_points}
    included, failed_driver, objects = _included_names(recipe.sources), None, []
    for number, source in enumerate(recipe.sources, 1):
        name = f"{number}-{re.sub(r'[^A-Za-z0-9_-]', '_', source.stem)}.o"
        if recipe.wrapper and source.name == recipe.wrapper.file:
            objects.append(f"{LINKED}/{name}")
            functions = _compile_wrapper(workshop, recipe, recipe.wrapper, source, objects[-1])
        elif source.name == PERMUTE_FILE:
            objects.append(f"{LINKED}/{name}")
            workshop.compile(source, _flags(recipe), objects[-1])
        elif source.name in included:
            continue
        elif re.search(rb"\bmain\s*\(", source.read_bytes()):
            try:
                if _compile_driver(workshop, recipe, source, f"{OWN}/{name}"):
                    objects.append(f"{OWN}/{name}")
            except BuildFailure as failure:
                failed_driver = failure
        else:
            objects.append(f"{OWN}/{name}")
            workshop.compile(source, _flags(recipe), objects[-1])

    if not objects:
        raise BuildFailure(Status.BUILD_FAILED, "its folder has no .c, .S or .s file to build")
    (workshop.folder / ARCHIVE).unlink(missing_ok=True)
    workshop.tool("ar", "rcsD", ARCHIVE, *objects)
    return Compiled(functions, failed_driver)
