"""Debian packages, unpacked into the user's cache without root."""

import platform
import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from lwcbench.model import digests, paths
from lwcbench.tools import downloads


def available() -> bool:
    return bool(shutil.which("apt-get") and shutil.which("dpkg-deb"))


def folder(name: str, packages: Sequence[str], unused: Sequence[str] = ()) -> Path:
    """Each request has a folder of its own, so that a changed request is fetched anew."""
    request = digests.of_text([platform.machine(), *packages, "without", *unused])
    return paths.cache() / "debian" / f"{name}-{request[:12]}"


def _lacking(apt: list[str], packages: Sequence[str]) -> list[str]:
    """What apt would install for these packages on this machine."""
    command = [*apt, "--simulate", "--no-install-recommends", "install", *packages]
    plan = subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
    return re.findall(r"(?m)^Inst (\S+)", plan)


def unpack(
    name: str, packages: Sequence[str], unused: Sequence[str] = (), needs_of: Sequence[str] = ()
) -> Path:
    """The folder with these packages' files, less the `unused`.

    It also gets what the packages `needs_of` depend on, as far as this machine lacks it.
    """
    otherwise = f", or install them: sudo apt-get install {' '.join(packages)}"
    tar = shlex.join(["tar", "-xC", "root", *(f"--exclude={pattern}" for pattern in unused)])

    def fetch(scratch: Path) -> Path:
        def run(*command: str) -> None:
            downloads.run(command, scratch, "Debian's packages", otherwise)

        # Lists of our own, since the system's may be missing or out of date.
        (scratch / "lists/partial").mkdir(parents=True)
        apt = ["apt-get", "-qq", f"-oDir::State::lists={scratch}/lists", f"-oDir::Cache={scratch}"]
        # One dead source makes the update fail, although the others may have the packages.
        subprocess.run([*apt, "update"], capture_output=True)
        wanted = {*packages, *(_lacking(apt, needs_of) if needs_of else [])}
        run(*apt, "download", *sorted(wanted))  # apt checks each against its checksum in the lists
        (scratch / "root").mkdir()
        for archive in sorted(scratch.glob("*.deb")):
            pipe = f"dpkg-deb --fsys-tarfile {shlex.quote(archive.name)} | {tar}"
            run("bash", "-o", "pipefail", "-c", pipe)
        return scratch / "root"

    return downloads.once(folder(name, packages, unused), fetch)
