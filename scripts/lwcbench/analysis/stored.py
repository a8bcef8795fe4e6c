"""A stored study, as `lwcbench.load(folder)` gives it. docs/reference/python.md describes it."""

import warnings
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd

from lwcbench.analysis import metrics
from lwcbench.analysis.results import key_of
from lwcbench.errors import Problem
from lwcbench.model import BenchPaths, capturefile, csvfile, migrations
from lwcbench.model.capturefile import Capture
from lwcbench.model.runs import Run
from lwcbench.study import config
from lwcbench.study.description import Description, recalled
from lwcbench.study.replay import Replay


class StoredStudy:
    """`metrics` and `runs` are the tables of metrics.csv and runs.csv.

    The methods take a row of `runs`, or its label in the index of `runs`.
    """

    def __init__(self, study: Description, runs: pd.DataFrame, metrics: pd.DataFrame) -> None:
        self.runs, self.metrics = runs, metrics
        self._captures = {(row.build, row.case): row.capture for row in study.rows}
        self._load = lru_cache(maxsize=1)(capturefile.load)  # a capture's runs are neighbours

    def input(self, run: "pd.Series[Any] | int") -> bytes | None:
        """The bytes that the run was given, or None if its capture is too old to hold them."""
        return self._find(run)[1].input

    def output(self, run: "pd.Series[Any] | int") -> bytes:
        return bytes.fromhex(self._find(run)[1].output)

    def trace(self, run: "pd.Series[Any] | int") -> npt.NDArray[np.float64]:
        """The run's samples, from -0.5 to 0.5. There are none if the bench had no scope."""
        capture, found = self._find(run)
        if not capture.scope:
            return np.zeros(0)
        return found.trace.codes.astype(np.float64) / capture.scope.adc_steps - 0.5

    def _find(self, run: "pd.Series[Any] | int") -> tuple[Capture, Run]:
        cells = run if isinstance(run, pd.Series) else self.runs.loc[[run]].iloc[0]
        capture = self._load(self._captures[key_of(cells)])
        return capture, capture.runs[int(cells["run"]) - 1]


def _describe(folder: Path) -> Description:
    """The study in a bench's folder, with the paths of the captures as they are from here."""
    asked = config.parse(config.defaults() | {"replay": str(folder), "strict": False})
    replay = Replay(asked, {"strict": False})
    return replay.description(replay.rows)


def load(folder: Path, has_current_tables: bool) -> StoredStudy:
    """Unless its tables are current, they are computed from its captures."""
    if not folder.is_dir():
        raise Problem(f"there is no folder {folder}; give one like results/paper/simulator")
    paths = BenchPaths(folder)
    if paths.replayed.exists() and not paths.captures.exists():
        study = recalled(paths.replayed)
    else:
        study = _describe(folder)
    for notice in study.notices:
        warnings.warn(notice, stacklevel=3)
    tables = paths.runs, paths.metrics
    if has_current_tables and not study.notices and all(map(Path.exists, tables)):
        stored = StoredStudy(study, *map(csvfile.read, tables))
        if migrations.has_todays_columns(stored.metrics.columns):
            return stored
    return StoredStudy(study, *metrics.compute(study))
