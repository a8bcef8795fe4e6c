"""Checking what users write, with one clear line for what is wrong."""

import difflib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from lwcbench.errors import Problem
from lwcbench.model import yamlfile

Hex = Annotated[str, Field(pattern=r"^([0-9A-Fa-f]{2})*$")]
MOST_SHOWN = 200  # characters of a wrong value


class Schema(BaseModel):
    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, str_strip_whitespace=True, defer_build=True
    )


S = TypeVar("S", bound=BaseModel)


def unknown(what: str, name: object, choices: Iterable[str]) -> str:
    valid = sorted(set(choices))
    close = difflib.get_close_matches(str(name).lower(), valid, n=1)
    hint = f" (did you mean {close[0]!r}?)" if close else ""
    return f"unknown {what} {name!r}{hint}; valid choices: {', '.join(valid)}"


def validate(schema: type[S], data: Any, where: object) -> S:
    try:
        return schema.model_validate(data)
    except ValidationError as invalid:
        error = min(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
    key = ".".join(part for part in error["loc"] if isinstance(part, str) and "[" not in part)
    if error["type"] in ("extra_forbidden", "invalid_key") and len(error["loc"]) == 1:
        raise Problem(f"{where}: {unknown('key', error['loc'][0], schema.model_fields)}")
    if error["type"] == "extra_forbidden":
        raise Problem(f"{where}: {key} is an unknown key")
    if error["type"] == "missing":
        raise Problem(f"{where}: {key} is missing")
    rule = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if not key:
        raise Problem(f"{where}: {rule}")
    shown = repr(error["input"])
    if len(shown) > MOST_SHOWN:
        shown = f"{shown[:MOST_SHOWN]}..."
    raise Problem(f"{where}: {key} cannot be {shown}: {rule}")


def read_yaml(path: Path) -> Any:
    return yamlfile.parse(yamlfile.content_of(path), path)


def load(schema: type[S], path: Path) -> S:
    return validate(schema, read_yaml(path) or {}, path)
