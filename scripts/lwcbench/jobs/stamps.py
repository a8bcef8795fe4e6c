"""Whether a result is current, judged by content and never by time.

A finished job leaves a stamp: a digest of its request and its code, and one of each file that it
has read or written. Its outputs are current for as long as all of these stay the same.
"""

import json
import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lwcbench import __version__, kinds
from lwcbench.catalog import vectors
from lwcbench.catalog.folders import CODE_SUFFIXES, LIBRARY_SUFFIXES, subfolders, walk
from lwcbench.jobs import stages
from lwcbench.jobs.job import Job
from lwcbench.model import digests, paths, reads, result_paths

ABSENT = "absent"
UNKNOWN = "changed while the job ran"  # no digest equals it
IN_THE_KEY = {"stage", "request", "inputs", "sources", "outputs"}


class Stamp(NamedTuple):
    version: str
    key: str
    read: dict[str, str]  # the digest of each file, by its name
    written: dict[str, str]
    earlier: list[str]  # the stamps of the jobs that have made its inputs


def _code_in(folder: Path) -> list[str]:
    suffixes = CODE_SUFFIXES | LIBRARY_SUFFIXES
    code = (name for name in os.listdir(folder) if os.path.splitext(name)[1] in suffixes)
    return sorted(name for name in code if not name.startswith("."))


def _subfolders_with_code(folder: Path) -> list[str]:
    return [sub.name for sub in subfolders(folder) if any(map(_code_in, walk(sub)))]


def _content(path: str) -> str:
    """`folder/` stands for the names of the code there, and `folder/.` for those of the vectors."""
    if os.path.isfile(path):
        return digests.of_file(path)
    if not os.path.isdir(path):
        return ABSENT
    if path.endswith("/."):
        return digests.of_text(file.name for file in vectors.files_in(Path(path), kinds.NAMES))
    if path.endswith("/"):
        return digests.of_text(_code_in(Path(path)) + _subfolders_with_code(Path(path)))
    return digests.of_folder(Path(path))


def _is_touched_since(path: str, time_ns: int) -> bool:
    """No program can set this time back. A folder's also changes with files that do not count."""
    try:
        found = os.stat(path)
    except OSError:
        return False
    return stat.S_ISREG(found.st_mode) and found.st_ctime_ns > time_ns


class Stamps:
    """The stamps of one folder results/. It reads each file once, unless told to forget it."""

    def __init__(self, root: Path) -> None:
        self._root, self._here = root, os.getcwd()
        self._base = os.path.join(os.path.abspath(root.parent), "")
        self._digests: dict[str, str] = {}

    def _name(self, path: Path | str) -> str:
        """From the folder that holds results/ if it lies there, so that this can be moved."""
        return os.path.join(self._here, path).removeprefix(self._base)

    def _path(self, name: str) -> str:
        return os.path.join(self._base, name)

    def _digest(self, name: str) -> str:
        if name not in self._digests:
            self._digests[name] = _content(self._path(name))
        return self._digests[name]

    def _key(self, job: Job) -> str:
        request = job.model_dump_json(include=IN_THE_KEY).replace(self._base, "\0")
        return digests.of_text([request, stages.code_digest(job.stage)])

    def _read(self, path: Path | str) -> Stamp | None:
        """One that is damaged, or is of another version, vouches for nothing."""
        try:
            stamp = Stamp(**json.loads(Path(path).read_bytes()))
        except (FileNotFoundError, NotADirectoryError, ValueError, TypeError):
            return None
        return stamp if stamp.version == __version__ else None

    def _changed(self, files: Mapping[str, str]) -> Iterator[str]:
        return (name for name, digest in files.items() if self._digest(name) != digest)

    def _assume_written(self, stamp: Stamp) -> None:
        """A deleted output outdates nothing. It is made again when a job needs it."""
        for name, digest in stamp.written.items():
            if self._digest(name) == ABSENT:
                self._digests[name] = digest

    def forget(self, files: Iterable[Path]) -> None:
        for file in files:
            self._digests.pop(self._name(file), None)

    def is_current(self, job: Job) -> bool:
        """Ask about a job only after those that make its inputs."""
        stamp = self._read(job.stamp)
        if not stamp or stamp.key != self._key(job):
            return False
        self._assume_written(stamp)
        return not any(self._changed(stamp.read | stamp.written))

    def can_skip(self, job: Job) -> bool:
        """Whether its outputs are current, and all there."""
        return bool(job.outputs) and all(map(Path.exists, job.outputs)) and self.is_current(job)

    def changed_source(self, output: Path) -> Path | None:
        """A file from which the output was made, through any number of jobs, and that has changed.

        One that is absent does not count, since results may be passed on without their sources.
        """
        seen: set[str] = set()

        def behind(stamp: Stamp) -> Iterator[str]:
            for name in [name for name in stamp.earlier if name not in seen]:
                seen.add(name)
                if earlier := self._read(self._path(name)):
                    self._assume_written(earlier)
                    yield from behind(earlier)
            yield from (name for name in self._changed(stamp.read) if self._digest(name) != ABSENT)

        stamp = self._read(result_paths.stamp(self._root, output))
        own = self._name(output)
        if not stamp or stamp.written.get(own) != self._digest(own):  # it has come from elsewhere
            return None
        return next((Path(self._path(name)) for name in behind(stamp)), None)

    @contextmanager
    def stamping(self, job: Job, started_ns: int) -> Iterator[None]:
        """Around a job's work. `started_ns` is by the clock of the files."""
        declared = [*job.inputs, *(f"{s}/" if s.is_dir() else s for s in job.sources)]
        declared += [f"{folder}/." for folder in job.vector_folders]
        before = {name: self._digest(name) for name in map(self._name, declared)}
        reads.forget()
        yield

        written = {name: self._digest(name) for name in map(self._name, job.outputs)}
        # A fetched tool's own files are left out, since clearing the cache changes no result.
        ours = (self._name(paths.cache()) + "/", *(f"{name}/" for name in written))
        found = {name for name in map(self._name, reads.FOUND) if not name.startswith(ours)}
        sought = {name for name in map(self._name, reads.SOUGHT) if not name.startswith(ours)}
        sought = {name for name in sought if not os.path.isdir(self._path(name))}
        read = before | {name: self._digest(name) for name in sorted(found | sought)}
        for name, digest in read.items():
            has_gone = (name in found or digest != ABSENT) and not os.path.exists(self._path(name))
            if has_gone or _is_touched_since(self._path(name), started_ns):
                read[name] = UNKNOWN

        code = stages.code_files(job.stage)  # we cannot tell which version was imported
        is_code_changed = any(_is_touched_since(file, stages.LOADED_NS) for file in code)
        key = UNKNOWN if is_code_changed else self._key(job)
        stamp = Stamp(__version__, key, read, written, list(map(self._name, job.earlier)))
        job.stamp.parent.mkdir(parents=True, exist_ok=True)
        job.stamp.write_text(json.dumps(stamp._asdict()), encoding="utf-8")
