"""The programs that flash an Arduino: the one on PATH, or else Debian's."""

import os
import shutil
import subprocess
from typing import NamedTuple

from lwcbench.errors import ToolFault
from lwcbench.tools import debian

PACKAGES = {"avrdude": "avrdude", "bossac": "bossa-cli"}


class Flasher(NamedTuple):
    command: list[str]
    environment: dict[str, str]

    def usage(self) -> str:
        """Its help text, which shows what this version calls its options."""
        command = [*self.command, "--help"]
        done = subprocess.run(command, env=self.environment, capture_output=True)
        return (done.stdout + done.stderr).decode(errors="replace")


def find(name: str) -> Flasher:
    if found := shutil.which(name):
        return Flasher([found], dict(os.environ))
    if name not in PACKAGES or not debian.available():
        raise ToolFault(f"{name} is not on PATH; install it with your system's package manager")

    root = debian.unpack(name, [PACKAGES[name]], ["./usr/share"], needs_of=[PACKAGES[name]])
    libraries = sorted({str(file.parent) for file in root.rglob("lib*.so*")})
    settings = [f"-C{file}" for file in root.glob(f"etc/{name}.conf")]
    environment = os.environ | {"LD_LIBRARY_PATH": os.pathsep.join(libraries)}
    return Flasher([str(root / "usr/bin" / name), *settings], environment)
