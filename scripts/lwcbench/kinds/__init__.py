"""Kinds of primitive. Each is a module here that defines KIND, and an adapter of the same name in
firmware/harness/adapters/."""

import importlib
import pkgutil
from collections.abc import Callable
from functools import cache

from lwcbench.kinds.kind import CONTEXT, Evaluate, Kind, Maker, Random, Sample, counting
from lwcbench.kinds.operation import Call, Check, Function, Operation, Role, Sizes, Vector
from lwcbench.model import Built
from lwcbench.model.form import USUAL_FORM, Form
from lwcbench.model.text import listed

__all__ = [
    "CONTEXT", "Call", "Check", "Evaluate", "Function", "Kind", "Maker", "Operation", "Random",
    "Role", "Sample", "Sizes", "Vector", "counting",
]  # fmt: skip


def _found() -> dict[str, Kind]:
    names = (module.name for module in pkgutil.iter_modules(__path__))
    modules = {name: importlib.import_module(f"{__name__}.{name}") for name in names}
    kinds = {name: module.KIND for name, module in modules.items() if hasattr(module, "KIND")}
    return dict(sorted(kinds.items(), key=lambda item: item[1].place))


_KINDS = _found()
NAMES = list(_KINDS)
# The folder that holds each kind's algorithms. NIST also has one for code that offers two kinds.
KINDS_BY_FOLDER = {f"crypto_{name}": [name] for name in NAMES}
KINDS_BY_FOLDER |= {f"crypto_{each}": [name] for name in NAMES for each in _KINDS[name].families}
KINDS_BY_FOLDER["crypto_aead_hash"] = ["hash", "aead"]


@cache
def named(name: str, form: Form = USUAL_FORM) -> Kind:
    return _KINDS[name].in_form(form)


def of(built: Built) -> Kind:
    return named(built.build.kind, built.form)


def that(has_trait: Callable[[Kind], bool]) -> list[str]:
    """The names of the kinds with a trait, for selecting rows by their `kind` column."""
    return [name for name, kind in _KINDS.items() if has_trait(kind)]


def choosing(parameter: str) -> list[str]:
    """The names of the kinds for which a study chooses this parameter."""
    return that(lambda kind: parameter in kind.chosen)


def operations(*roles: Role) -> list[str]:
    """The names of the operations with these roles, for selecting rows by that column."""
    every = (operation for kind in _KINDS.values() for operation in kind.operations)
    return list(dict.fromkeys(operation.name for operation in every if operation.role in roles))


BY_BLOCK = that(lambda kind: kind.takes_one_block)
# The cost of these goes by the call, and that of all others by the byte.
BY_CALL = that(lambda kind: kind.has_key_pairs or not kind.headline.parameters)
WORK, SETUPS, PARTS = operations(Role.WORK), operations(Role.SETUP), operations(Role.PART)


def operations_by_kind() -> str:
    """What a `call` must have."""
    forms = [
        (name, named(name, form)) for name in NAMES for form in (USUAL_FORM, Form(in_pieces=True))
    ]
    return "; ".join(dict.fromkeys(f"{name}: {', '.join(kind.functions)}" for name, kind in forms))


def how_to_call() -> str:
    """The advice for code in which no entry point was found."""
    first = listed((sign for name in NAMES for sign in named(name).signs[:1]), last="or")
    return (
        f"no source defines {first}. For another interface, give `call` (--call) with the "
        f"statements of each operation ({operations_by_kind()})"
    )


def names_in_a_call() -> list[str]:
    """Every key that a `call` may have, in any form."""
    forms = [USUAL_FORM, Form(in_pieces=True, has_preparation=True)]
    functions = (named(name, form).functions for name in NAMES for form in forms)
    return list(dict.fromkeys([CONTEXT, *(operation for each in functions for operation in each)]))
