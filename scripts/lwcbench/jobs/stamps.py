"""Whether a job's outputs are up to date, judged by content and never by time.

A finished job leaves a stamp: a digest of its command and params, and one of each file that it
read or wrote. The job is up to date for as long as all of these stay the same.
"""

import json
import time
from pathlib import Path
from typing import NamedTuple

from lwcbench.model import digests, readlist

FOLDER = Path("results/.stamps")
ABSENT = "absent"


class Work(NamedTuple):
    """One job, as the rules describe it."""

    settings: list[str]  # its command and its params
    inputs: list[str]
    outputs: list[str]
    read_list: str | None  # the output in which it lists what else it has read

    @property
    def key(self) -> str:
        return digests.of_text([*self.settings, *self.inputs, *self.outputs])

    @property
    def stamp(self) -> Path:
        return FOLDER / f"{Path(self.outputs[0]).relative_to(FOLDER.parent)}.json"


def _content(path: Path) -> str:
    if path.is_dir():
        return digests.of_folder(path)
    return digests.of_file(path) if path.is_file() else ABSENT


class Stamps:
    """The stamps as one run sees them. Ask about a job only after the jobs that it depends on."""

    def __init__(self) -> None:
        self._began_ns = time.time_ns()
        self._digests: dict[str, str] = {}

    def _digest(self, name: str) -> str:
        """Of the file as the run found it, or as one of its jobs has written it."""
        if name not in self._digests:
            path = Path(name)
            self._digests[name] = _content(path)
            if path.exists() and path.stat().st_ctime_ns > self._began_ns:
                # We cannot tell which version a job has read, so no later digest may match.
                self._digests[name] = f"changed during the run of {self._began_ns}"
        return self._digests[name]

    def is_up_to_date(self, work: Work) -> bool:
        try:
            stamp = json.loads(work.stamp.read_bytes())
        except (FileNotFoundError, ValueError):
            return False
        if stamp["key"] != work.key:
            return False
        # A deleted output outdates nothing. Snakemake makes it again when a job needs it.
        for name in work.outputs:
            if self._digest(name) == ABSENT:
                self._digests[name] = stamp["files"][name]
        return all(self._digest(name) == digest for name, digest in stamp["files"].items())

    def write(self, work: Work) -> None:
        """Record a job that has just finished."""
        self._digests |= {name: _content(Path(name)) for name in work.outputs}
        names = [*work.inputs, *work.outputs]
        if work.read_list and Path(work.read_list).exists():
            names += readlist.read(Path(work.read_list))
        stamp = {"key": work.key, "files": {name: self._digest(name) for name in names}}
        work.stamp.parent.mkdir(parents=True, exist_ok=True)
        work.stamp.write_text(json.dumps(stamp, indent=0), encoding="utf-8")
