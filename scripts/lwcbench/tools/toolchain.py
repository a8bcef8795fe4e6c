"""Finding a cross compiler: the one that the config names, the one on PATH, or else Debian's."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from lwcbench import catalog
from lwcbench.catalog.datafiles import ToolchainFile
from lwcbench.errors import Problem, ToolFault
from lwcbench.model import Record, digests
from lwcbench.model.terms import LibcName
from lwcbench.tools import clang, debian, downloads, libc
from lwcbench.tools.clang import Clang
from lwcbench.tools.libc import CLibrary


class Toolchain(ToolchainFile):
    # The config's `compilers` may set one of these.
    gcc: Path | None = None
    clang: Clang | None = None  # it compiles the implementation's C, and gcc does the rest
    libc: LibcName | None = None  # without it, picolibc if that is there, or else its own

    @property
    def compiler(self) -> str:
        return f"{self.prefix}-gcc" if self.prefix else "gcc"

    @cached_property
    def folder(self) -> Path:
        """Where Debian's packages are, once they have been fetched."""
        return debian.folder(self.prefix, self.debian, self.unused)

    @property
    def ways_to_install(self) -> str:
        return "; ".join(f"{system}: {command}" for system, command in self.install.items())

    def on_path(self) -> Path | None:
        found = self.gcc or shutil.which(self.compiler)
        return Path(found).absolute() if found else None

    def is_within_reach(self) -> bool:
        """Whether the compiler is here, or can be fetched."""
        can_fetch = bool(self.debian) and debian.available()
        return can_fetch or bool(self.on_path()) or downloads.is_in_use(self.folder)

    def in_cache(self) -> Path:
        return self.folder / "usr/bin" / self.compiler

    def fetch(self) -> None:
        """Fetch Debian's compiler, unless every one of its files is in the cache and whole."""
        if not (self.debian and debian.available()) and downloads.damaged_file(self.folder):
            raise ToolFault(f"{self.compiler} is not on PATH. Install it. {self.ways_to_install}")
        debian.unpack(self.prefix, self.debian, self.unused)

    def locate(self) -> Path:
        """The compiler, which is fetched if need be."""
        if found := self.on_path():
            return found
        if not downloads.is_in_use(self.folder) or not self.in_cache().exists():
            self.fetch()
        return self.in_cache()

    @cached_property
    def newlib_folder(self) -> Path | None:
        """Where Debian's packages of it are, if it is chosen and the compiler has none."""
        if not (self.libc and self.libc.startswith(libc.NEWLIB)):
            return None
        if (own := self.on_path()) and libc.has_newlib(own):
            return None
        return debian.folder(libc.NEWLIB, self.newlib, self.unused)

    def fetch_newlib(self) -> None:
        if (
            self.newlib_folder
            and not debian.available()
            and downloads.damaged_file(self.newlib_folder)
        ):
            raise ToolFault(f"{self.compiler} has no newlib. Install it. {self.ways_to_install}")
        debian.unpack(libc.NEWLIB, self.newlib, self.unused)

    def c_library(self) -> CLibrary:
        """Which is fetched if need be."""
        if self.libc and self.libc.startswith(libc.NEWLIB):
            if self.newlib_folder and not downloads.is_in_use(self.newlib_folder):
                self.fetch_newlib()
            return libc.newlib(self.libc, self.prefix, self.newlib_folder)
        found = libc.picolibc(self.locate(), self.prefix)
        if self.libc and not found:
            raise Problem(f"libc: {self.locate()} has no picolibc beside it")
        return found or CLibrary()

    def program(self, name: str) -> str:
        """A program of binutils, from beside the compiler if it is there."""
        gcc = self.locate()
        beside = gcc.with_name(f"{gcc.name.rpartition('gcc')[0]}{name}")
        if "gcc" in gcc.name and beside.exists():
            return str(beside)
        return self.model_copy(update={"gcc": None}).program(name) if self.gcc else beside.name

    def clang_command(self) -> list[str]:
        """It is empty unless clang has been chosen."""
        return [*self.clang.command(), *self.clang_flags] if self.clang else []

    def fetched_folders(self) -> dict[str, Path]:
        """By the name of the compiler in each."""
        folders = {} if self.on_path() else {self.compiler: self.folder}
        if self.clang and not self.clang.installed():
            folders[clang.NAME] = clang.folder()
        if self.newlib_folder:
            folders[libc.NEWLIB] = self.newlib_folder
        return folders

    def installed(self) -> list[str]:
        """What tells its programs from others, unless they are the ones that we fetch."""
        marks, installed_clang = [], self.clang.installed() if self.clang else None
        for program in filter(None, [self.on_path(), installed_clang]):
            marks.append(str(program))
            with suppress(Problem, OSError):  # whoever runs it learns why
                marks += [identity(program), digests.of_file(program)]  # a script may add flags
        return [*marks, *([clang.NAME] if self.clang else []), *filter(None, [self.libc])]

    @contextmanager
    def checked_on_failure(self) -> Iterator[None]:
        """If anything fails and a fetched compiler turns out to be damaged, that is the error."""
        self.locate()
        try:
            yield
        except (Problem, OSError):
            for name, folder in self.fetched_folders().items():
                if file := downloads.damaged_file(folder):
                    downloads.discard(folder)
                    raise ToolFault(
                        f"{name} is damaged: {file} is not as it was fetched. Run again, and "
                        "lwcbench fetches it anew"
                    ) from None
            raise


class Compiler(Record):
    """The compiler that a toolchain has been found to have."""

    toolchain: Toolchain
    identity: str


def _first_line(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode or not done.stdout:
        raise ToolFault(f"{command[-2]} does not run: {done.stderr.strip()}")
    return done.stdout.splitlines()[0]


def identity(compiler: Path) -> str:
    """The first line that the compiler prints for --version."""
    return _first_line(compiler, "--version").replace(" (GCC)", "")


def identity_of(toolchain: Toolchain) -> str:
    """With the C library, if that has been chosen."""
    name = identity(toolchain.locate())
    if toolchain.clang:
        version = _first_line(*toolchain.clang.command(), "-dumpversion")
        name = f"{clang.NAME} {version} (linked by {re.sub(r' [(].*[)]', '', name)})"
    if toolchain.libc:
        name += f" with {toolchain.libc} {libc.version(toolchain.locate(), toolchain.c_library())}"
    return name


def _require_fit(toolchain: Toolchain, name: str) -> None:
    program = toolchain.locate()
    if toolchain.gcc and toolchain.prefix:
        machine = _first_line(program, "-dumpmachine")
        if re.split(r"[\d-]", machine)[0] != re.split(r"[\d-]", toolchain.prefix)[0]:
            raise Problem(f"compilers: {program} compiles for {machine}, not {toolchain.prefix}")

    commands = [([str(program)], toolchain.oldest, toolchain.ways_to_install)]
    if toolchain.clang:
        commands.append((toolchain.clang.command(), clang.OLDEST, ""))
    for command, oldest, advice in commands:
        major = _first_line(*command, "-dumpversion").partition(".")[0]
        if major.isdigit() and int(major) < oldest:
            raise ToolFault(
                f"{name}, at {command[-1]}, is too old; put version {oldest} or later on PATH. "
                f"{advice}".strip()
            )


def find(toolchain: Toolchain) -> Compiler:
    """The toolchain's compiler, which must be whole and recent enough."""
    for name in toolchain.fetched_folders():
        others = {clang.NAME: clang.fetch, libc.NEWLIB: toolchain.fetch_newlib}
        others.get(name, toolchain.fetch)()
    with toolchain.checked_on_failure():
        name = identity_of(toolchain)
        _require_fit(toolchain, name)
    return Compiler(toolchain=toolchain, identity=name)


def named(name: str, choice: str | None = None, library: LibcName | None = None) -> Toolchain:
    """`choice` is the value that the config's `compilers` has for it, and `library` its `libc`."""
    usual = catalog.toolchain_file(name).model_dump()
    if library and catalog.toolchain_file(name).offers(library):
        usual["libc"] = library
    if choice is None:
        return Toolchain(**usual)
    program = None
    if choice.lower() != clang.NAME:
        found = shutil.which(os.path.expanduser(choice))
        if not found:
            raise Problem(f"compilers: there is no program {choice!r}; give `clang` or a path")
        program = Path(os.path.abspath(found))
        if clang.NAME not in program.name:
            return Toolchain(**usual, gcc=program)
    if not usual["clang_flags"]:
        raise Problem(f"compilers: clang cannot compile for the toolchain {name}")
    return Toolchain(**usual, clang=Clang(program))
