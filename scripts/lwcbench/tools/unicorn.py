"""The Unicorn emulator's library, from its Python wheel, unpacked into the user's cache."""

import sys
from pathlib import Path

from lwcbench.model import paths
from lwcbench.tools import downloads

REQUIREMENT = "unicorn==2.1.4"


def _fetch(scratch: Path) -> Path:
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--only-binary=:all:"]
    downloads.run([*pip, "--target", ".", REQUIREMENT], scratch, REQUIREMENT)
    return scratch / "unicorn"


def flags() -> list[str]:
    """For the host's compiler. The program then needs nothing from the cache."""
    folder = downloads.once(paths.cache() / REQUIREMENT.replace("==", "-"), _fetch)
    return [f"-isystem{folder}/include", f"{folder}/lib/libunicorn.a", "-lm", "-pthread"]
