"""What the running job has read beside its declared inputs, or has looked for in vain.

Only the compiler knows which headers a source includes. Whoever learns of such a file notes it
here, and it goes into the job's stamp.
"""

from collections.abc import Iterable
from pathlib import Path

FOUND: set[str] = set()
SOUGHT: set[str] = set()  # where a file would have been taken if there had been one


def note(found: Iterable[Path | str] = (), sought: Iterable[str] = ()) -> None:
    FOUND.update(map(str, found))
    SOUGHT.update(sought)


def forget() -> None:
    FOUND.clear()
    SOUGHT.clear()
