"""metrics.sha256: the files that a metrics.csv was computed from, in the format of sha256sum.

Measuring one algorithm alone renews its captures but not metrics.csv. This list lets a reader of
metrics.csv notice that.
"""

import os
from collections.abc import Iterable
from pathlib import Path

from lwcbench.errors import Problem
from lwcbench.model import digests

SUFFIX = ".sha256"


def write(path: Path, sources: Iterable[Path]) -> None:
    folder = path.parent.resolve()
    lines = [f"{digests.of_file(s)}  {os.path.relpath(s.resolve(), folder)}\n" for s in sources]
    path.write_bytes(os.fsencode("".join(lines)))


def changed_source(metrics: Path) -> Path | None:
    """A file that has changed since. One that is absent does not count, since a metrics.csv may
    be passed on without its captures."""
    listing = metrics.with_suffix(SUFFIX)
    lines = listing.read_bytes().splitlines() if listing.is_file() else []
    for line in lines:
        digest, _, name = os.fsdecode(line).partition("  ")
        source = metrics.parent / name
        if source.is_file() and digests.of_file(source) != digest:
            return source
    return None


def complaint(metrics: Path) -> str | None:
    if source := changed_source(metrics):
        return (
            f"{metrics} is stale, because {source} has changed since it was written. "
            "Run the whole study to bring it up to date."
        )
    return None


def require_fresh(metrics: Path) -> None:
    if stale := complaint(metrics):
        raise Problem(stale)
