"""Debian packages, unpacked into the user's cache without root."""

import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from lwcbench.model import paths
from lwcbench.tools import downloads


def available() -> bool:
    return bool(shutil.which("apt-get") and shutil.which("dpkg-deb"))


def folder(name: str) -> Path:
    return paths.cache() / "debian" / name


def unpack(name: str, packages: Sequence[str], unused: Sequence[str] = ()) -> Path:
    """The folder with these packages' files, less the `unused`."""
    otherwise = f", or install them: sudo apt-get install {' '.join(packages)}"
    tar = shlex.join(["tar", "-xC", "root", *(f"--exclude={pattern}" for pattern in unused)])

    def fetch(scratch: Path) -> Path:
        def run(*command: str) -> None:
            downloads.run(command, scratch, "Debian's packages", otherwise)

        # Lists of our own, since the system's may be missing or out of date.
        (scratch / "lists/partial").mkdir(parents=True)
        apt = ["apt-get", "-qq", f"-oDir::State::lists={scratch}/lists", f"-oDir::Cache={scratch}"]
        run(*apt, "update")
        run(*apt, "download", *packages)
        (scratch / "root").mkdir()
        for archive in sorted(scratch.glob("*.deb")):
            pipe = f"dpkg-deb --fsys-tarfile {shlex.quote(archive.name)} | {tar}"
            run("bash", "-o", "pipefail", "-c", pipe)
        return scratch / "root"

    return downloads.once(folder(name), fetch)
