"""Finding a cross compiler: the one on PATH, or else Debian's."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from lwcbench import catalog
from lwcbench.model.errors import Problem, ToolFault
from lwcbench.model.records import Record
from lwcbench.tools import debian, downloads


@dataclass(frozen=True)
class Toolchain:
    prefix: str  # of its programs' names
    debian: list[str]  # its packages there
    install: dict[str, str]  # the command on each other system
    unused: list[str] = field(default_factory=list)  # patterns of its packages' files
    oldest: int = 0  # the lowest major version of the compiler that will do

    @property
    def compiler(self) -> str:
        return f"{self.prefix}-gcc"

    @property
    def folder(self) -> Path:
        """Where Debian's packages are, once they have been fetched."""
        return debian.folder(self.prefix, self.debian, self.unused)

    @property
    def ways_to_install(self) -> str:
        return "; ".join(f"{system}: {command}" for system, command in self.install.items())

    def on_path(self) -> Path | None:
        found = shutil.which(self.compiler)
        return Path(found).absolute() if found else None

    def in_cache(self) -> Path:
        return self.folder / "usr/bin" / self.compiler

    def fetch(self) -> None:
        """Fetch Debian's compiler, unless every one of its files is in the cache and whole."""
        if not debian.available() and downloads.damaged_file(self.folder):
            raise ToolFault(f"{self.compiler} is not on PATH. Install it. {self.ways_to_install}")
        debian.unpack(self.prefix, self.debian, self.unused)

    def locate(self) -> Path:
        """The compiler, which is fetched if need be."""
        if found := self.on_path():
            return found
        if not downloads.is_in_use(self.folder) or not self.in_cache().exists():
            self.fetch()
        return self.in_cache()

    def program(self, name: str) -> str:
        """A program of binutils, from beside the compiler if it is there."""
        beside = self.locate().with_name(f"{self.prefix}-{name}")
        return str(beside) if beside.exists() else beside.name

    @contextmanager
    def checked_on_failure(self) -> Iterator[None]:
        """If anything fails and a fetched compiler turns out to be damaged, that is the error."""
        self.locate()
        try:
            yield
        except (Problem, OSError):
            if not self.on_path() and (file := downloads.damaged_file(self.folder)):
                downloads.discard(self.folder)
                raise ToolFault(
                    f"{self.compiler} is damaged: {file} is not as it was fetched. Run again, and "
                    "lwcbench fetches it anew"
                ) from None
            raise


class Compiler(Record):
    """The compiler that a toolchain has been found to have."""

    toolchain: Toolchain
    identity: str


def _first_line(compiler: Path, option: str) -> str:
    done = subprocess.run([compiler, option], capture_output=True, text=True, errors="replace")
    if done.returncode or not done.stdout:
        raise ToolFault(f"{compiler} does not run: {done.stderr.strip()}")
    return done.stdout.splitlines()[0]


def identity(compiler: Path) -> str:
    """The first line that the compiler prints for --version."""
    return _first_line(compiler, "--version").replace(" (GCC)", "")


def find(toolchain: Toolchain, thorough: bool = True) -> Compiler:
    """The toolchain's compiler, which must be recent enough.

    Unless `thorough`, the files of a fetched compiler are checked only when something fails.
    """
    if thorough and not toolchain.on_path():
        toolchain.fetch()
    with toolchain.checked_on_failure():
        program = toolchain.locate()
        name, major = identity(program), _first_line(program, "-dumpversion").partition(".")[0]
    if major.isdigit() and int(major) < toolchain.oldest:
        raise ToolFault(
            f"{name}, at {program}, is too old; put version {toolchain.oldest} or later on PATH. "
            f"{toolchain.ways_to_install}"
        )
    return Compiler(toolchain=toolchain, identity=name)


def named(name: str) -> Toolchain:
    return Toolchain(**catalog.toolchain_file(name).model_dump(exclude={"registers"}))
