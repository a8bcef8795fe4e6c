"""What the rules need to name a job: its inputs, its one param, and the shell function `step`."""

import shlex
import sys
from collections.abc import Callable, Mapping
from typing import Any

from lwcbench.errors import Problem
from lwcbench.jobs.job import Job
from lwcbench.model import ROOT, Build, Case
from lwcbench.model.paths import PACKAGE, short

BUILD = Build(*(f"{{{name}}}" for name in Build._fields))  # in a rule's paths
BUILD_IN_WORDS = "/".join(f"{{wildcards.{name}}}" for name in Build._fields)  # in its message

Plan = Callable[..., Job]  # it takes the rule's wildcards, with a build and a case as one each


def _arguments(wildcards: Mapping[str, str]) -> list[object]:
    named = dict(wildcards.items())
    if not named.keys() >= set(Build._fields):
        return [named[name] for name in sorted(named)]
    build = Build(*(named[name] for name in Build._fields))
    return [build, Case.parse(named["case"])] if "case" in named else [build]


def _job(plan: Plan, wildcards: Mapping[str, str]) -> Job:
    try:
        return plan(*_arguments(wildcards))
    except (Problem, OSError) as problem:
        sys.exit(f"error: {problem}")


def inputs(plan: Plan) -> Callable[[Any], list[str]]:
    def of(wildcards: Any) -> list[str]:
        found = _job(plan, wildcards)
        return list(dict.fromkeys(map(str, [*found.inputs, *found.needs])))

    return of


def job(plan: Plan) -> Callable[..., str]:
    """Snakemake keeps no record of a param that takes `output`, and so need not import pandas."""
    return lambda wildcards, output: _job(plan, wildcards).model_dump_json(exclude_unset=True)


def prelude(in_conda: bool) -> str:
    """The start of every rule's shell command."""
    variables = {
        "python": "python" if in_conda else sys.executable,
        "steps": short(PACKAGE / "jobs/steps"),
    }
    lines = ["set -euo pipefail"]
    lines += [f"{name}={shlex.quote(value)}" for name, value in variables.items()]
    lines.append(f". {shlex.quote(short(ROOT / 'rules/step.sh'))}")
    return "; ".join([*lines, ""]).replace("{", "{{").replace("}", "}}")  # Snakemake formats it
