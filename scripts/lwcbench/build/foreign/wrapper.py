"""The wrapper files of NIST's benchmarking repository, which name an implementation's functions."""

import re
from collections.abc import Sequence

from lwcbench.build.diagnostics import CompileFailure


def fields(preprocessed: str, structure: str, meanings: Sequence[str]) -> dict[str, str]:
    """The structure's initialisers by their meanings. Two names come before them."""
    without_strings = re.sub(r'(?m)"(\\.|[^"\\\n])*"|^#.*', "", preprocessed)
    found = re.search(rf"\b{structure}\s*=\s*\{{([^}}]*)\}}", without_strings)
    initialisers = found[1].rstrip(", \n\t\r").split(",") if found else []
    values = [value.strip() for value in initialisers[2:]]
    if len(values) != len(meanings) or not all(values):
        reason = f"its wrapper does not define {structure} as two names, {', '.join(meanings)}"
        raise CompileFailure(reason)
    return {meaning: " ".join(v.split()) for meaning, v in zip(meanings, values, strict=True)}


def function(initialiser: str) -> str:
    """The function's name, without a cast or an ampersand before it."""
    return str(re.findall(r"\w+", initialiser)[-1])
