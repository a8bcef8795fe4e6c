"""Folders in the user's cache that are fetched once."""

import shutil
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from lwcbench.model import locks
from lwcbench.model.errors import Problem


def once(whole: Path, fetch: Callable[[Path], Path]) -> Path:
    """`fetch` works in an empty folder and returns the part to keep, which appears whole or not at
    all."""
    partial = Path(f"{whole}.partial")
    with locks.held(Path(f"{whole}.lock")):
        if not whole.is_dir():
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            fetch(partial).rename(whole)
            shutil.rmtree(partial)
    return whole


def run(command: Sequence[str], where: Path, what: str, otherwise: str = "") -> None:
    done = subprocess.run(command, cwd=where, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        advice = f"Check the network and run again{otherwise}"
        raise Problem(f"could not fetch {what} ({cause}). {advice}")
