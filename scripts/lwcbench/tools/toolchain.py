"""Finding a cross compiler: the one on PATH, or else Debian's."""

import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from lwcbench import catalog
from lwcbench.model.errors import Problem
from lwcbench.model.records import Record
from lwcbench.tools import debian


@dataclass(frozen=True)
class Toolchain:
    prefix: str  # of its programs' names
    debian: list[str]  # its packages there
    install: dict[str, str]  # the command on each other system
    unused: list[str] = field(default_factory=list)  # patterns of its packages' files

    @property
    def compiler(self) -> str:
        return f"{self.prefix}-gcc"

    def on_path(self) -> Path | None:
        found = shutil.which(self.compiler)
        return Path(found).absolute() if found else None

    def in_cache(self) -> Path:
        return debian.folder(self.prefix) / "usr/bin" / self.compiler

    def locate(self) -> Path:
        """The compiler, which is fetched if need be."""
        if found := self.on_path():
            return found
        if not self.in_cache().exists() and not debian.available():
            ways = "; ".join(f"{system}: {command}" for system, command in self.install.items())
            raise Problem(f"{self.compiler} is not on PATH. Install it. {ways}")
        if not self.in_cache().exists():
            debian.unpack(self.prefix, self.debian, self.unused)
        return self.in_cache()

    def program(self, name: str) -> str:
        """A program of binutils, from beside the compiler if it is there."""
        beside = self.locate().with_name(f"{self.prefix}-{name}")
        return str(beside) if beside.exists() else beside.name


class Compiler(Record):
    """The compiler that a toolchain has been found to have."""

    toolchain: Toolchain
    identity: str


def find(toolchain: Toolchain) -> Compiler:
    return Compiler(toolchain=toolchain, identity=identity(toolchain.locate()))


def identity(compiler: Path) -> str:
    """The first line that the compiler prints for --version."""
    done = subprocess.run([compiler, "--version"], capture_output=True, text=True, errors="replace")
    if done.returncode or not done.stdout:
        raise Problem(f"{compiler} does not run: {done.stderr.strip()}")
    return done.stdout.splitlines()[0].replace(" (GCC)", "")


def named(name: str) -> Toolchain:
    return Toolchain(**catalog.toolchain_file(name).model_dump())
