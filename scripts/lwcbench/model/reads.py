"""What the running job has read beside its declared inputs, or has looked for in vain.

Only the compiler knows which headers a source includes. Whoever learns of such a file notes it
here, and it goes into the job's stamp.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

Name = str | Path


class Reads(NamedTuple):
    found: set[str]
    sought: set[str]  # where a file would have been taken if there had been one


_recordings: list[Reads] = []


@contextmanager
def recording() -> Iterator[Reads]:
    """A recording around this one gets the same files."""
    _recordings.append(reads := Reads(set(), set()))
    try:
        yield reads
    finally:
        _recordings.pop()


def note(found: Iterable[Name] = (), sought: Iterable[Name] = ()) -> None:
    noted = Reads(set(map(str, found)), set(map(str, sought)))
    for reads in _recordings:
        reads.found.update(noted.found)
        reads.sought.update(noted.sought)
