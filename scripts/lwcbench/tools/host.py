"""Finding the C compiler of the machine that the pipeline runs on."""

import os
import shutil

from lwcbench.errors import Problem


def compiler() -> str:
    name = os.environ.get("CC") or "cc"
    if not shutil.which(name):
        raise Problem(f"the C compiler {name!r} is not on PATH; install gcc or clang, or set CC")
    return name
