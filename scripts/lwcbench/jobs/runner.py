"""Running a step. The parameters of its `main` function are its options.

Every step also takes --log, and --outdated for the files that it makes obsolete, which are removed.
"""

import argparse
import contextlib
import importlib
import inspect
import os
import shutil
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from lwcbench.errors import Problem
from lwcbench.model.keys import Build, Case
from lwcbench.model.records import Record


def _boolean(text: str) -> bool:
    return text == "true"


def _option(annotation: Any) -> dict[str, Any]:
    """How argparse reads a value of this type."""
    if annotation == list[Path]:
        return {"type": Path, "nargs": "*"}
    if annotation == Path | None:
        return {"type": Path, "nargs": "?"}
    if annotation == str | None:
        return {"type": str, "nargs": "?"}
    if annotation is bool:
        return {"type": _boolean}
    if annotation in (Build, Case):
        return {"type": annotation.parse}
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return {"type": annotation.model_validate_json}
    if annotation in (int, Path):
        return {"type": annotation}
    return {"type": str}


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def split(request: bytes) -> list[str]:
    """The arguments that rules/step.sh has written, each with a zero byte after it."""
    return [os.fsdecode(argument) for argument in request.split(b"\0")[:-1]]


@cache
def find(name: str) -> tuple[Callable[..., None], argparse.ArgumentParser]:
    """A step's function, and the parser of its options."""
    main = importlib.import_module(f"lwcbench.jobs.steps.{name}").main
    parser = argparse.ArgumentParser(f"step {name}")
    parser.add_argument("--log", type=Path, required=True)
    parser.add_argument("--outdated", type=Path, nargs="*", default=[])
    for option, parameter in inspect.signature(main).parameters.items():
        flag = f"--{option.replace('_', '-')}"
        parser.add_argument(flag, required=True, **_option(parameter.annotation))
    return main, parser


def run(name: str, *arguments: str) -> int:
    """Return the exit status. An error goes both to the log and to the terminal."""
    main, parser = find(name)
    options = vars(parser.parse_args(arguments))

    with options.pop("log").open("w", encoding="utf-8") as log:
        try:
            for file in options.pop("outdated"):
                _remove(file)
            with contextlib.redirect_stderr(log):
                main(**options)
        except (Problem, OSError) as problem:
            for stream in (sys.stderr, log):
                print(f"error: {problem}", file=stream)
            return 1
        except KeyboardInterrupt:
            return 1
    return 0
