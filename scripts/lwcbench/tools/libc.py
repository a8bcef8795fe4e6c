"""The C libraries that a cross compiler can be given."""

import subprocess
from pathlib import Path
from typing import NamedTuple

from lwcbench.errors import Problem
from lwcbench.model.terms import LibcName

NEWLIB = "newlib"
VERSION_MACROS = "__PICOLIBC_VERSION__ _NEWLIB_VERSION"


class CLibrary(NamedTuple):
    """How to make the compiler use it. Without any flags, it uses its own."""

    flags: tuple[str, ...] = ()  # for every command
    link_flags: tuple[str, ...] = ()  # after the objects


def _only(library: str) -> tuple[str, ...]:
    return "-nodefaultlibs", f"-Wl,--start-group,-l{library},-lgcc,--end-group"


def picolibc(compiler: Path, prefix: str) -> CLibrary | None:
    """Debian keeps it beside the compiler, although the compiler does not look there."""
    folder = compiler.resolve().parents[1] / "lib/picolibc" / prefix
    if not (prefix and folder.is_dir()):
        return None
    return CLibrary((f"-isystem{folder}/include", f"-B{folder}/lib/"), _only("c"))


def has_newlib(compiler: Path) -> bool:
    """Whether it comes with the compiler, as it does with Arm's own."""
    done = subprocess.run([compiler, "-print-file-name=libc_nano.a"], capture_output=True)
    return done.stdout.startswith(b"/")


def newlib(name: LibcName, prefix: str, fetched: Path | None) -> CLibrary:
    """`fetched` has Debian's packages, unless the compiler has its own."""
    is_nano = name != NEWLIB
    if not fetched:
        return CLibrary(("--specs=nano.specs",) if is_nano else ())
    headers = fetched / "usr/include/newlib"
    folders = [headers / "nano", headers] if is_nano else [headers]
    flags = (*(f"-isystem{folder}" for folder in folders), f"-B{fetched}/usr/lib/{prefix}/newlib/")
    return CLibrary(flags, _only("c_nano" if is_nano else "c"))


def version(compiler: Path, library: CLibrary) -> str:
    """As its headers state it."""
    command = [str(compiler), *library.flags, "-E", "-P", "-include", "newlib.h", "-xc", "-"]
    done = subprocess.run(command, input=VERSION_MACROS, capture_output=True, text=True)
    stated = [word.strip('"') for word in done.stdout.split() if word.startswith('"')]
    if not stated:
        raise Problem(f"libc: {compiler} finds no version in that library's headers")
    return stated[0]
