"""The archive of a board's captures. Files are only ever added, and no rule owns them.

A take is one attempt at a capture: BUILD/NNNN-CASE/, with the footprint, a file for each run as
soon as it is measured, and CASE.npz once all are there.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from lwcbench.errors import Problem
from lwcbench.model import Footprint, Header, capturefile
from lwcbench.model.capturefile import Capture
from lwcbench.model.result_paths import FOOTPRINT
from lwcbench.model.runs import Run


def _add(path: Path, write: Callable[[Path], object]) -> None:
    """Write a file so that it appears whole or not at all, and is on the disk on return."""
    partial = path.with_name(f".{path.name}.partial")
    write(partial)
    with partial.open("rb+") as file:
        os.fsync(file.fileno())
    partial.replace(path)


def _conditions(header: Header) -> object:
    """What two runs must share to belong to one capture. The ADC's clock is counted anew."""
    assert header.settings
    return header.image_sha256, header.plan, header.settings.model_dump(exclude={"time", "adc_hz"})


def _runs_to_resume(take: Path, header: Header) -> list[Run]:
    if (take / f"{header.case}.npz").exists():
        return []
    try:
        parts = [capturefile.load(path) for path in sorted(take.glob("run-*.npz"))]
    except Problem:  # damaged: it stays as it is, and a new take begins
        return []
    if any(_conditions(part.header) != _conditions(header) for part in parts):
        return []
    return [run for part in parts for run in part.runs]


class Archive(NamedTuple):
    """The takes of one build."""

    folder: Path
    footprint: Footprint


class Take:
    """The case's last take if that was interrupted, or else a new take.

    The caller must hold the board's lock.
    """

    def __init__(self, archive: Archive, header: Header) -> None:
        self.header, self._footprint = header, archive.footprint
        takes = sorted(archive.folder.glob("[0-9]*-*"))
        mine = [take for take in takes if take.name.partition("-")[2] == str(header.case)]
        self.runs = _runs_to_resume(mine[-1], header) if mine else []
        number = 1 + max((int(take.name.partition("-")[0]) for take in takes), default=0)
        self.folder = mine[-1] if self.runs else archive.folder / f"{number:04}-{header.case}"

    def add(self, run: Run) -> None:
        if not self.runs:
            self.folder.mkdir(parents=True)
            _add(self.folder / FOOTPRINT, self._footprint.write)
        self.runs.append(run)
        self._save(f"run-{len(self.runs):04}", [run])

    def finish(self, header: Header) -> None:
        self.header = header
        self._save(str(self.header.case), self.runs)

    def _save(self, name: str, runs: list[Run]) -> None:
        capture = Capture(self.header, runs)
        _add(self.folder / f"{name}.npz", lambda path: capturefile.save(path, capture))
