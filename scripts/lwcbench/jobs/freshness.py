"""Whether a stored metrics.csv is still what its study's files give.

The stamps say that, as long as the study lies where it was made. A copy has only the checksums of
its captures, in the format of sha256sum.
"""

import os
from collections.abc import Iterable
from pathlib import Path

from lwcbench.errors import Problem
from lwcbench.jobs.stamps import Stamps
from lwcbench.model import BenchPaths, digests
from lwcbench.model.paths import short


def write_checksums(listing: Path, files: Iterable[Path]) -> None:
    folder = listing.parent.resolve()
    lines = [f"{digests.of_file(f)}  {os.path.relpath(f.resolve(), folder)}\n" for f in files]
    listing.write_bytes(os.fsencode("".join(lines)))


def changed_capture(metrics: Path) -> Path | None:
    """One that is absent does not count, since a metrics.csv may be passed on by itself."""
    paths = BenchPaths(metrics.parent)
    has_listing = metrics == paths.metrics and paths.checksums.is_file()
    for line in paths.checksums.read_bytes().splitlines() if has_listing else []:
        digest, _, name = os.fsdecode(line).partition("  ")
        file = metrics.parent / name
        if file.is_file() and digests.of_file(file) != digest:
            return file
    return None


def changed_source(metrics: Path) -> Path | None:
    paths = BenchPaths(Path(os.path.abspath(metrics.parent)))
    if metrics.name != paths.metrics.name:
        return None
    return changed_capture(metrics) or Stamps(paths.root).changed_source(paths.metrics)


def complaint(metrics: Path, changed: Path) -> str:
    return (
        f"{metrics} is stale, because {short(changed)} has changed since it was written. "
        "Run the whole study to bring it up to date."
    )


def require_current(metrics: Path, of_its_sources: bool = True) -> None:
    """A table that is meant to be of earlier code need only agree with its captures."""
    if changed := changed_source(metrics) if of_its_sources else changed_capture(metrics):
        raise Problem(complaint(metrics, changed))
