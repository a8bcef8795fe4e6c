"""What every rule's shell knows: the function `step`, and the variable `strict`."""

import shlex
import sys

from lwcbench.model.paths import PACKAGE, ROOT, short


def prelude(strict: bool, in_conda: bool) -> str:
    """Neither the interpreter nor `strict` is a param, since a change of either must not measure
    again. The metrics enforce `strict` on what is cached."""
    variables = {
        "python": "python" if in_conda else sys.executable,
        "steps": short(PACKAGE / "workflow/steps"),
        "strict": str(strict).lower(),
    }
    lines = ["set -euo pipefail"]
    lines += [f"{name}={shlex.quote(value)}" for name, value in variables.items()]
    lines.append(f". {shlex.quote(short(ROOT / 'rules/step.sh'))}")
    return "; ".join([*lines, ""]).replace("{", "{{").replace("}", "}}")  # Snakemake formats it
