"""The captures that a bench's folder holds, and which of them a replay may use."""

import re
from pathlib import Path
from typing import NamedTuple

from lwcbench.model.keys import Build, Case
from lwcbench.model.records import Built, Header

CAPTURE = r"[a-z]+-\d+-\d+\.npz"
BUILD_GLOB = "/".join("*" * len(Build._fields))
Key = tuple[Build, Case]


class Choice(NamedTuple):
    capture: Path | None  # None if the row is left out
    notice: str | None = None


def header_of(capture: Path) -> Header:
    from lwcbench.model import capturefile  # NumPy is slow to import, and other runs do without

    return capturefile.load_header(capture)


def _find(top: Path, pattern: str) -> dict[Key, Path]:
    """Of several files for one key, the last one is taken."""
    found = {}
    for path in sorted(top.glob(f"{BUILD_GLOB}/{pattern}")):
        if re.fullmatch(CAPTURE, path.name):
            build = Build(*path.relative_to(top).parts[: len(Build._fields)])
            found[build, Case.parse(path.stem)] = path
    return found


class CaptureIndex:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._captures = _find(folder / "captures", "*.npz")
        self._takes = _find(folder / "archive", "*/*.npz")  # only the finished ones
        self.available = self._takes | self._captures

    def _latest(self, build: Build) -> Built | None:
        """The build as it was last compiled, as far as the folder and its study tell."""
        compiled = self.folder.resolve().parent / f"build/{build}/build.json"
        for record in (compiled, self.folder / f"captures/{build}/footprint.json"):
            if record.exists():
                return Built.read(record)
        return None

    def _is_outdated(self, build: Build, capture: Path) -> bool:
        latest, header = self._latest(build), header_of(capture)
        if latest is None or header.build != build:  # the metrics refuse a misplaced capture
            return False
        return header.build_id != latest.build_id

    def choose(self, build: Build, case: Case) -> Choice:
        """The capture of the latest image, or else the archive's last take with a notice."""
        capture, take = self._captures.get((build, case)), self._takes.get((build, case))
        if capture and not self._is_outdated(build, capture):
            return Choice(capture)
        if take:
            notice = f"{build} {case} is the take {take.parent.name} from the archive"
            if self._is_outdated(build, take):
                notice += ", which is of an older image than the code that was last compiled"
            return Choice(take, f"{notice}.")
        if capture:
            return Choice(None, f"{build} {case} is left out: its capture is of an older image.")
        return Choice(self.folder / f"captures/{build}/{case}.npz")
