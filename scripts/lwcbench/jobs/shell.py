"""What every rule's shell knows: the function `step`, `strict`, `tolerate` and `port`."""

import shlex
import sys

from lwcbench.model.paths import PACKAGE, ROOT, short
from lwcbench.study.config import Config


def prelude(config: Config, in_conda: bool) -> str:
    """None of these is a param, since a change of one must not measure again. The metrics enforce
    `strict` and `tolerate` on what is cached."""
    variables = {
        "python": "python" if in_conda else sys.executable,
        "steps": short(PACKAGE / "workflow/steps"),
        "strict": str(config.strict).lower(),
        "tolerate": " ".join(config.tolerate),
        "port": config.port or "",
    }
    lines = ["set -euo pipefail"]
    lines += [f"{name}={shlex.quote(value)}" for name, value in variables.items()]
    lines.append(f". {shlex.quote(short(ROOT / 'rules/step.sh'))}")
    return "; ".join([*lines, ""]).replace("{", "{{").replace("}", "}}")  # Snakemake formats it
