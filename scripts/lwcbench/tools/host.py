"""Finding the C compiler of the machine that the pipeline runs on."""

import os
import shutil
from pathlib import Path

from lwcbench.model.errors import Problem


def compiler() -> str:
    name = os.environ.get("CC") or "cc"
    if not shutil.which(name):
        raise Problem(f"the C compiler {name!r} is not on PATH; install gcc or clang, or set CC")
    return name


class HostTools:
    """The host's compiler and binutils, to be used as a cross toolchain is."""

    prefix = ""

    def locate(self) -> Path:
        return Path(shutil.which(compiler()) or compiler())

    def program(self, name: str) -> str:
        return name

    def clang_command(self) -> list[str]:
        return []
