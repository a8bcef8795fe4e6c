"""Folders in the user's cache that are fetched once, and again if they have been damaged."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from lwcbench.errors import ToolFault
from lwcbench.model import digests, locks

CHECKSUMS = "checksums.json"  # a folder is in use only while it has this file


def _fingerprint(path: Path) -> str:
    if path.is_symlink():
        return f"link to {path.readlink()}"
    if not path.is_file():
        return "no file"
    return digests.of_file(path) + (" program" if os.access(path, os.X_OK) else "")


def _write_checksums(folder: Path) -> None:
    files = (path for path in folder.rglob("*") if path.is_symlink() or path.is_file())
    checksums = {str(file.relative_to(folder)): _fingerprint(file) for file in files}
    (folder / CHECKSUMS).write_text(json.dumps(checksums, indent=0), encoding="utf-8")


def damaged_file(folder: Path) -> Path | None:
    """The first file that is not as it was fetched."""
    try:
        checksums: dict[str, str] = json.loads((folder / CHECKSUMS).read_bytes())
    except (FileNotFoundError, ValueError):
        return folder / CHECKSUMS
    for name, fingerprint in checksums.items():
        if _fingerprint(folder / name) != fingerprint:
            return folder / name
    return None


def is_in_use(folder: Path) -> bool:
    return (folder / CHECKSUMS).exists()


def discard(folder: Path) -> None:
    (folder / CHECKSUMS).unlink(missing_ok=True)


def once(whole: Path, fetch: Callable[[Path], Path]) -> Path:
    """`fetch` works in an empty folder and returns the part to keep, which appears whole or not at
    all."""
    partial = Path(f"{whole}.partial")
    with locks.held(Path(f"{whole}.lock")):
        if damaged_file(whole):
            discard(whole)
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            fetched = fetch(partial)
            _write_checksums(fetched)
            shutil.rmtree(whole, ignore_errors=True)
            fetched.rename(whole)
            shutil.rmtree(partial)
    return whole


def run(command: Sequence[str], where: Path, what: str, otherwise: str = "") -> None:
    done = subprocess.run(command, cwd=where, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"{command[0]} fails without a message"]
        errors = (line for line in lines if line.startswith(("E: ", "ERROR: ")))  # apt's and pip's
        cause = next(errors, lines[-1])
        raise ToolFault(
            f"could not fetch {what} ({cause}). Check the network and run again{otherwise}"
        )
