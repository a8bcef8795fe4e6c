"""The compiler's flags for one of an implementation's sources."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from lwcbench.build.recipe import Recipe
from lwcbench.build.recipes import SUPPORT
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.catalog.folders import CXX_SUFFIXES

OWN = "objects"  # the objects that count towards the paper's footprint
LINKED = "objects/linked"  # all other objects, and the headers that we write
LINE_NUMBERS = ["-gdwarf-2", "-g1"]  # so that a finding can name its line; they change no code
# As the Arduino IDE has it. There is no C++ library, and so no exceptions.
CXX_FLAGS = [
    "-std=gnu++14", "-fpermissive", "-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics",
    "-fno-use-cxa-atexit",
]  # fmt: skip
# gcc 14 has made errors of these warnings, which older code is full of.
LENIENT_C_FLAGS = [
    "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
    "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types",
]  # fmt: skip
_DIRECTIVE = re.compile(rb"^[ \t]*#[ \t]*(define\s+\w|include\s*[\"<]|endif\b)", re.MULTILINE)


def _respelt_folder(recipe: Recipe) -> str:
    """It is so deep that no name leads out of the build's folder with its `..`."""
    depth = max((name.count("..") for name in recipe.code.misspelt), default=0)
    return "/".join([LINKED, "respelt", *["up"] * depth])


def write_respellings(runner: ToolRunner, recipe: Recipe) -> None:
    """Write a header under each misspelt name, which includes the right one."""
    folder = _respelt_folder(recipe)
    (runner.folder / folder).mkdir(parents=True, exist_ok=True)
    for name, header in recipe.code.misspelt.items():
        runner.write(os.path.normpath(f"{folder}/{name}"), f'#include "{header.absolute()}"\n')


def supercop_macros(namespace: str) -> list[str]:
    macros = ["SUPERCOP", "CRYPTO_ALIGN(n)=__attribute__((aligned(n)))"]
    for underscore in ("", "_"):  # assembly has each label with and without one
        macros += [
            f"{underscore}CRYPTO_NAMESPACETOP={underscore}{namespace}",
            f"{underscore}CRYPTO_NAMESPACE(name)={underscore}{namespace}_##name",
            f"{underscore}CRYPTO_SHARED_NAMESPACE(name)={underscore}{namespace}_##name",
        ]
    return [f"-D{macro}" for macro in macros]


def search_path(recipe: Recipe) -> list[str]:
    code, interface = recipe.code, recipe.interface.absolute()
    folders = [folder.absolute() for folder in code.folders]
    flags = [f"-I{folder}" for folder in folders[:1]]
    flags += [f"-iquote{folder}" for folder in [*folders, interface]]
    for folder in folders:
        flags += ["-Xassembler", f"-I{folder}"]
    if code.foreign:
        roots = [folder.absolute() for folder in code.roots]
        flags += [f"-I{folder}" for folder in [*roots, _respelt_folder(recipe)]]
        flags += [f"-idirafter{folder}" for folder in (LINKED, interface, SUPPORT / "include")]
    return flags


def for_source(recipe: Recipe, source: Path) -> list[str]:
    flags = recipe.flags
    if source.suffix in CXX_SUFFIXES:
        flags = [*CXX_FLAGS, *(flag for flag in flags if not re.match(r"-std=\w+$", flag))]
    elif recipe.code.foreign:
        flags += LENIENT_C_FLAGS
    if recipe.code.supercop:
        flags += supercop_macros(f"crypto_{recipe.code.family}")
    if source.suffix == ".s" and _DIRECTIVE.search(source.read_bytes()):
        flags += ["-x", "assembler-with-cpp"]
    return [*flags, "-fstack-usage", *LINE_NUMBERS, *search_path(recipe)]


def keeping(symbols: Sequence[str]) -> list[str]:
    """For a link without start-up code, which is to have what these symbols need."""
    return [f"-Wl,--entry={symbols[0]}", *(f"-Wl,--undefined={name}" for name in symbols)]
