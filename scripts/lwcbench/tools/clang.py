"""Finding clang, which can compile an implementation's C in place of a toolchain's gcc."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from lwcbench.errors import ToolFault
from lwcbench.tools import debian, downloads

NAME, VERSION = "clang", 22
OLDEST = 19  # Debian 13's usual one
LIBRARY = f"libllvm{VERSION}"
PACKAGES = [f"clang-{VERSION}", f"libclang-cpp{VERSION}", f"libclang-common-{VERSION}-dev", LIBRARY]
UNUSED = ["./usr/share"]


def folder() -> Path:
    return debian.folder(NAME, PACKAGES, UNUSED)


def fetch() -> None:
    if not debian.available() and downloads.damaged_file(folder()):
        raise ToolFault(f"{NAME}-{VERSION} is not on PATH; give `compilers` the path of a clang")
    debian.unpack(NAME, PACKAGES, UNUSED, needs_of=[LIBRARY])


@dataclass(frozen=True)
class Clang:
    path: Path | None = None  # without one, it is the version that we have tested

    def installed(self) -> Path | None:
        found = self.path or shutil.which(f"{NAME}-{VERSION}")
        return Path(found).absolute() if found else None

    def command(self) -> list[str]:
        """The words that run it. It is fetched if need be."""
        if found := self.installed():
            return [str(found)]
        program = folder() / f"usr/lib/llvm-{VERSION}/bin/clang"
        if not downloads.is_in_use(folder()) or not program.exists():
            fetch()
        libraries = ":".join(str(path) for path in sorted(folder().glob("usr/lib/*-linux-*")))
        return ["env", f"LD_LIBRARY_PATH={libraries}", str(program)]
