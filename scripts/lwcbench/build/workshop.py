"""Running a toolchain's programs inside a build's folder, so that the maps name no path."""

import os
import re
import subprocess
import sys
from functools import cached_property
from pathlib import Path
from typing import Protocol

from lwcbench.build import diagnostics, includes
from lwcbench.model.errors import BuildFailure, ToolFault
from lwcbench.model.terms import Status

TOOL_SECONDS = 120
LENIENT_CLANG = ["-Qunused-arguments", "-Wno-unknown-warning-option"]  # it gets gcc's flags


class Tools(Protocol):
    """A cross toolchain, or the host's."""

    @property
    def prefix(self) -> str: ...

    def locate(self) -> Path: ...

    def program(self, name: str) -> str: ...

    def clang_command(self) -> list[str]: ...


def picolibc(toolchain: Tools) -> Path | None:
    """The C library that Debian keeps beside the compiler, although the compiler does not look
    there."""
    folder = toolchain.locate().resolve().parents[1] / "lib/picolibc" / toolchain.prefix
    return folder if toolchain.prefix and folder.is_dir() else None


def _include_folders(command: tuple[str, ...]) -> list[Path]:
    options = (re.fullmatch(r"-(?:I|iquote|idirafter)(/.*)", word) for word in command)
    return [Path(option[1]) for option in options if option]


class Workshop:
    """Each method returns the program's output, or raises a BuildFailure or a ToolFault."""

    def __init__(self, toolchain: Tools, folder: Path, threads: int = 1) -> None:
        self.toolchain, self.folder, self.threads = toolchain, folder, threads
        self.compiler, self.picolibc = str(toolchain.locate()), picolibc(toolchain)
        self._read: set[Path] = set()
        self._environment = os.environ | {"LC_ALL": "C"}

    @property
    def files_read(self) -> list[Path]:
        """The files outside the workshop's own folder."""
        own = self.folder.absolute()
        return [file for file in self._read if file.is_absolute() and not file.is_relative_to(own)]

    def gcc(self, *arguments: str) -> str:
        if self.picolibc:
            arguments = (f"-isystem{self.picolibc}/include", f"-B{self.picolibc}/lib/", *arguments)
        return self._run(self.compiler, *arguments)

    def preprocess(self, source: Path, flags: list[str]) -> str:
        return self.gcc(*flags, "-H", "-E", str(source.absolute()))

    def compile(self, source: Path, flags: list[str], output: str) -> None:
        tell_reads = ["-H", f"-Wa,--MD,{output}.d"]
        self.gcc(*flags, *tell_reads, "-pipe", "-c", str(source.absolute()), "-o", output)
        rule = self.folder / f"{output}.d"
        self._read.update(includes.prerequisites(os.fsdecode(rule.read_bytes())))
        rule.unlink()

    def compile_code(self, source: Path, flags: list[str], output: str) -> None:
        """Compile one of the implementation's sources. Assembly stays with gcc's assembler."""
        if source.suffix.lower() == ".s" or not self._clang:
            self.compile(source, flags, output)
        else:
            self._run(*self._clang, *flags, "-H", "-c", str(source.absolute()), "-o", output)

    @cached_property
    def _clang(self) -> list[str]:
        """The command, with the headers of gcc's C library, or nothing if clang is not chosen."""
        if not (command := self.toolchain.clang_command()):
            return []
        if not self.toolchain.prefix:  # clang knows where the host's headers are
            return [*command, *LENIENT_CLANG]
        read = includes.prerequisites(self.gcc("-M", "-include", "string.h", "-xc", os.devnull))
        headers = next(file.parent for file in read if file.name == "string.h")
        return [*command, "-nostdlibinc", f"-isystem{headers}", *LENIENT_CLANG]

    def write(self, name: str, text: str) -> Path:
        """Write a source or a header of our own making, and return its path."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(os.fsencode(text))
        return path

    def tool(self, name: str, *arguments: str) -> str:
        return self._run(self.toolchain.program(name), *arguments)

    def _run(self, *command: str) -> str:
        program = Path(command[0]).name
        try:
            done = subprocess.run(
                command,
                cwd=self.folder,
                env=self._environment,
                capture_output=True,
                timeout=TOOL_SECONDS,
            )
        except subprocess.TimeoutExpired:
            reason = f"{program} has not finished after {TOOL_SECONDS} s"
            raise BuildFailure(Status.BUILD_FAILED, reason) from None
        except OSError as error:
            raise ToolFault(f"{command[0]} does not run: {error.strerror}") from None

        self._read.update(includes.headers(os.fsdecode(done.stderr)))
        messages = includes.without_headers(done.stderr.decode(errors="replace"))
        sys.stderr.write(messages)
        if done.returncode < 0:
            raise ToolFault(f"{program} was stopped by signal {-done.returncode}; run again")
        if done.returncode:
            folders = _include_folders(command)
            self._read.update(includes.behind_failure(os.fsdecode(done.stderr), folders))
            raise diagnostics.machine_fault(messages) or diagnostics.failure(messages)
        return done.stdout.decode(errors="replace")
