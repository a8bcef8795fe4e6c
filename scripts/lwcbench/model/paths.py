"""Where lwcbench's own files are. Those of a study are in result_paths.py."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the Snakefile and its folders inside the package.
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]
FIRMWARE = ROOT / "firmware"


def cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lwcbench"


def short(path: Path) -> str:
    """The path relative to the working folder if it lies there, so that the folder can be moved."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
