"""The captures that a bench's folder holds, and which of them a replay may use."""

import re
from pathlib import Path
from typing import NamedTuple

from lwcbench.model import BenchPaths, Build, Built, Case, Header
from lwcbench.model.result_paths import ANY_BUILD

CAPTURE = r"[a-z]+(-\d+){2,3}\.npz"
Key = tuple[Build, Case]


class Choice(NamedTuple):
    capture: Path | None  # None if the row is left out
    notice: str | None = None


def header_of(capture: Path) -> Header:
    from lwcbench.model import capturefile  # NumPy is slow to import, and other runs do without

    return capturefile.load_header(capture)


def _find(folder: Path, pattern: Path) -> dict[Key, Path]:
    """Of several files for one key, the last one is taken. `pattern` is a glob below `folder`."""
    found = {}
    for path in sorted(folder.glob(str(pattern.relative_to(folder)))):
        if re.fullmatch(CAPTURE, path.name):
            _, *parts = path.relative_to(folder).parts
            found[Build(*parts[: len(Build._fields)]), Case.parse(path.stem)] = path
    return found


class CaptureIndex:
    def __init__(self, folder: Path) -> None:
        self.paths = BenchPaths(folder)
        self._captures = _find(folder, self.paths.capture(ANY_BUILD, "*"))
        self._takes = _find(folder, self.paths.archive(ANY_BUILD) / "*/*.npz")  # finished ones
        self.available = self._takes | self._captures

    def _latest(self, build: Build) -> Built | None:
        """The build as it was last compiled, as far as the folder and its study tell."""
        compiled = BenchPaths(self.paths.folder.resolve()).image(build).record
        for record in (compiled, self.paths.footprint(build)):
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
        return Choice(self.paths.capture(build, case))
