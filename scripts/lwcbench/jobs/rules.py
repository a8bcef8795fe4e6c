"""What the rules need to name a job: its inputs, its one param, and the shell function `step`."""

import shlex
import sys
from collections.abc import Callable, Mapping
from typing import Any

from lwcbench.errors import Problem
from lwcbench.jobs import dag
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


class Planner:
    def __init__(self, workflow: Any) -> None:
        self._workflow = workflow

    def _job(self, plan: Plan, wildcards: Mapping[str, str]) -> Job:
        dag.require_patched(self._workflow)
        try:
            return plan(*_arguments(wildcards))
        except (Problem, OSError) as problem:
            sys.exit(f"error: {problem}")

    def inputs(self, plan: Plan) -> Callable[[Any], list[str]]:
        def of(wildcards: Any) -> list[str]:
            job = self._job(plan, wildcards)
            return list(dict.fromkeys(map(str, [*job.inputs, *job.needs])))

        return of

    def job(self, plan: Plan) -> Callable[..., str]:
        def of(wildcards: Any, output: Any) -> str:
            """With `output`, Snakemake keeps no record of it, and so need not import pandas."""
            return self._job(plan, wildcards).model_dump_json(exclude_unset=True)

        return of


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
