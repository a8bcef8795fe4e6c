"""Running a toolchain's programs inside a build's folder, so that the maps name no path."""

import os
import subprocess
import sys
from pathlib import Path

from lwcbench.build import diagnostics
from lwcbench.model.errors import BuildFailure
from lwcbench.model.terms import Status
from lwcbench.tools.toolchain import Toolchain

TOOL_SECONDS = 120


def picolibc(toolchain: Toolchain) -> Path | None:
    """The C library that Debian keeps beside the compiler, although the compiler does not look
    there."""
    folder = toolchain.locate().resolve().parents[1] / "lib/picolibc" / toolchain.prefix
    return folder if folder.is_dir() else None


class Workshop:
    """Each method returns the program's output, or raises a BuildFailure."""

    def __init__(self, toolchain: Toolchain, folder: Path) -> None:
        self.toolchain, self.folder = toolchain, folder
        self.compiler, self.picolibc = str(toolchain.locate()), picolibc(toolchain)

    def gcc(self, *arguments: str) -> str:
        if self.picolibc:
            arguments = (f"-isystem{self.picolibc}/include", f"-B{self.picolibc}/lib/", *arguments)
        return self._run(self.compiler, *arguments)

    def compile(self, source: Path, flags: list[str], output: str) -> None:
        self.gcc(*flags, "-c", str(source.absolute()), "-o", output)

    def tool(self, name: str, *arguments: str) -> str:
        return self._run(self.toolchain.program(name), *arguments)

    def _run(self, *command: str) -> str:
        try:
            done = subprocess.run(
                command,
                cwd=self.folder,
                env=os.environ | {"LC_ALL": "C"},
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=TOOL_SECONDS,
            )
        except subprocess.TimeoutExpired:
            reason = f"{Path(command[0]).name} has not finished after {TOOL_SECONDS} s"
            raise BuildFailure(Status.BUILD_FAILED, reason) from None
        sys.stderr.write(done.stderr)
        if done.returncode:
            raise diagnostics.failure(done.stderr)
        return done.stdout
