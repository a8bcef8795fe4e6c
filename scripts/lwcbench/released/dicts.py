"""The functions of release 0.1.0 that take or return a dict where the package now has a record."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from lwcbench.analysis import metrics
from lwcbench.model import capturefile
from lwcbench.model.validation import validate
from lwcbench.study.description import Description


@dataclass
class Capture:
    header: dict[str, Any]
    runs: list[capturefile.Run]


def save(path: Path, capture: Capture) -> None:
    capturefile.write(path, capture.header, capture.runs)


def load(path: Path) -> Capture:
    return Capture(*capturefile.read(path))


def read_captures(study: dict[str, Any]) -> Iterator[tuple[Capture, dict[str, Any]]]:
    for capture, footprint in metrics.read_captures(validate(Description, study, "study")):
        yield Capture(capture.header.as_json(), capture.runs), footprint.as_json()


def compute(study: dict[str, Any]) -> tuple[pd.DataFrame, pd.DataFrame]:
    return metrics.compute(validate(Description, study, "study"))
