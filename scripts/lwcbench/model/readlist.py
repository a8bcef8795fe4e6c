"""read.json: the files that a job has read, or has looked for in vain, beside its declared inputs.

Only the compiler knows which headers a source includes. A job is out of date once one of them has
changed, gone or appeared.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from lwcbench.model import paths

NAME = "read.json"


def write(path: Path, files: Iterable[Path]) -> None:
    """A fetched tool's own files are left out, since clearing the cache changes no result."""
    names = {paths.short(file) for file in files if not file.is_relative_to(paths.cache())}
    path.write_text(json.dumps(sorted(names), indent=0) + "\n", encoding="utf-8")


def read(path: Path) -> list[str]:
    return list(json.loads(path.read_bytes()))
