"""Benchmarks lightweight cryptography on microcontrollers."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lwcbench.analysis.stored import StoredStudy

__version__ = "0.2.0"


def load(folder: str | os.PathLike[str]) -> "StoredStudy":
    """Open a study's bench folder, such as results/paper/simulator."""
    from lwcbench.analysis import stored  # pandas is slow to import, and most steps do without

    return stored.load(Path(folder).expanduser())
