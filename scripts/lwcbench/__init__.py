"""Benchmarks lightweight cryptography on microcontrollers."""

import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lwcbench.analysis.stored import StoredStudy

__version__ = "0.2.0"


def load(folder: str | os.PathLike[str]) -> "StoredStudy":
    """Open a study's bench folder, such as results/paper/simulator."""
    from lwcbench.analysis import stored  # pandas is slow to import, and most steps do without
    from lwcbench.jobs import freshness
    from lwcbench.model import BenchPaths

    paths = BenchPaths(Path(folder).expanduser())
    has_current_tables = not freshness.changed_capture(paths.metrics)
    if has_current_tables and (source := freshness.changed_source(paths.metrics)):
        warnings.warn(freshness.complaint(paths.metrics, source), stacklevel=2)
    return stored.load(paths.folder, has_current_tables)
