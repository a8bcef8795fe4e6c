"""A digest of the Python code that can change a step's result.

Snakemake cannot see imports, so each rule has this digest as a param. A measurement is costly, so
its digest leaves out what cannot change it: comments, docstrings, the wording of errors that stop
a job, and the modules that only fetch tools or store files.
"""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lwcbench.model import digests
from lwcbench.model.paths import PACKAGE

WITHOUT_EFFECT = (
    "tools.",
    "released",
    "build.trial",
    "catalog.archives",
    "measuring.archive",
    "model.digests",
    "model.errors",
    "model.locks",
    "model.paths",
    "model.validation",
)
ERRORS_THAT_STOP_A_JOB = {"Problem", "BenchFault", "ToolFault"}
# Parsing every module just for its imports would take a tenth of a run with nothing to do.
_IMPORT = re.compile(rf"(?m)^ *from {PACKAGE.name}\.?([\w.]*) import (\([^)]*\)|[^#\n]*)")


@cache
def _file(module: str) -> Path | None:
    """The file of one of the package's modules, which is named without `lwcbench.`."""
    stem = PACKAGE.joinpath(*module.split("."))
    for file in (stem / "__init__.py", stem.with_suffix(".py")):
        if file.exists():
            return file
    return None


@cache
def _tree(module: str) -> ast.Module:
    file = _file(module)
    assert file, module
    return ast.parse(file.read_bytes())


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """All statements below a node. This is several times quicker than walking every expression."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for statement in getattr(node, field, []):
            yield statement
            yield from _statements(statement)


@cache
def imported_by(module: str) -> set[str]:
    """The package's modules that this one imports. It always does so with `from`."""
    file, found = _file(module), set()
    assert file, module
    for parent, names in _IMPORT.findall(file.read_text(encoding="utf-8")):
        for name in re.findall(r"(\w+)(?: as \w+)?", names):
            child = f"{parent}.{name}".removeprefix(".")
            found.add(child if _file(child) else parent)
    return found - {""}  # the top file holds only the version number


def closure(*modules: str) -> list[str]:
    """These modules and all that they import, except for those without effect."""
    seen: set[str] = set()
    waiting = set(modules)
    while waiting:
        module = waiting.pop()
        if module not in seen and not module.startswith(WITHOUT_EFFECT):
            seen.add(module)
            waiting |= imported_by(module)
    return sorted(seen)


def _without_wording(tree: ast.Module) -> ast.Module:
    for node in _statements(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = ""
            case ast.Raise(exc=ast.Call(func=ast.Name(id=name)) as error):
                if name in ERRORS_THAT_STOP_A_JOB:
                    error.args = []
    return tree


@cache
def _behaviour(module: str) -> str:
    return ast.unparse(_without_wording(_tree(module)))


@cache
def of_measuring(step: str, *also: str) -> str:
    """`also` names the modules that the step imports by a name that it gets from the study."""
    return digests.of_text(map(_behaviour, closure(f"workflow.steps.{step}", *also)))


@cache
def of_analysis(step: str, *also: str) -> str:
    """Here the wording is part of the result, so the files count as they are."""
    files = (_file(module) for module in closure(f"workflow.steps.{step}", *also))
    return digests.of_text(digests.of_file(file) for file in files if file)
