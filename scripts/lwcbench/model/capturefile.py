"""A capture on disk: one NumPy .npz file with a JSON header, and each run's input and trace.

docs/reference/outputs.md describes the format. It opens without pickle.
"""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from lwcbench.errors import Problem
from lwcbench.model import migrations
from lwcbench.model.records import Header
from lwcbench.model.runs import Codes, Counted, Draw, Lapped, Observation, Run, Time, Trace
from lwcbench.model.settings import ScopeSettings, Settings
from lwcbench.model.validation import validate

FORMAT, VERSION = "lwcbench-capture", 1
# The keys of a run that only some benches fill.
EMPTY_RUN: dict[str, Any] = {
    **dict.fromkeys([*Counted._fields, "trig_count", *Draw._fields]),
    "laps_ns": [],
    "decimate": 1,
    "windows": 0,
}


@dataclass
class Capture:
    header: Header
    runs: list[Run]  # there are none unless the status is ok

    @property
    def settings(self) -> Settings:
        assert self.header.settings, "only a capture with runs has settings"
        return self.header.settings

    @property
    def scope(self) -> ScopeSettings | None:
        """The same, if the runs have traces."""
        return self.settings if isinstance(self.settings, ScopeSettings) else None

    @property
    def draws(self) -> list[Draw]:
        """One for each run, if the bench had a power meter."""
        return [run.observation for run in self.runs if isinstance(run.observation, Draw)]


def _flat(run: Run) -> dict[str, Any]:
    """A run as the file has it, with every key whatever the bench."""
    own = {name: getattr(run, name) for name in ("stack_bytes", "heap_bytes", "output", "retries")}
    observed = run.observation._asdict() if run.observation else {}
    observed.pop("codes", None)
    return EMPTY_RUN | own | run.time._asdict() | observed


def _run(stored: dict[str, Any], codes: Codes, data: bytes | None) -> Run:
    def values(*names: str) -> list[Any]:
        return [stored[name] for name in names]

    clock = Lapped if stored["laps_ns"] else Counted
    time: Time = clock(*values(*clock._fields))
    observation: Observation | None = None
    if len(codes):
        observation = Trace(codes, *values("trig_count", "decimate", "windows"))
    elif stored["looped_ns"] is not None:
        observation = Draw(*values(*Draw._fields))
    memory = stored["stack_bytes"], stored["heap_bytes"]
    return Run(time, observation, *memory, data, stored["output"], stored["retries"])


def save(path: Path, capture: Capture) -> None:
    arrays: dict[str, Any] = {}
    for number, run in enumerate(capture.runs, 1):
        has_trace = isinstance(run.observation, Trace)
        arrays[f"trace_{number}"] = run.trace.codes if has_trace else np.zeros(0, np.uint16)
        if run.input is not None:
            arrays[f"input_{number}"] = np.frombuffer(run.input, np.uint8)
    stored = {"format": FORMAT, "version": VERSION, **capture.header.as_json()}
    stored["runs"] = list(map(_flat, capture.runs))
    with path.open("wb") as file:
        np.savez_compressed(file, header=np.array(json.dumps(stored)), **arrays)


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    """The file's arrays. Whatever goes wrong in reading them is reported with the file's name."""
    try:
        if not zipfile.is_zipfile(path):
            raise zipfile.BadZipFile("it is not a whole zip archive")
        with np.load(path, allow_pickle=False) as arrays:
            yield arrays
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise Problem(f"{path} is truncated, damaged or not a capture: {error}") from None
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise Problem(f"{path} is not one of lwcbench's captures: {error}") from None


def _stored_header(path: Path, arrays: Any) -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(str(arrays["header"]))
    if stored.pop("format") != FORMAT:
        raise ValueError("it is of another format")
    if (version := stored.pop("version")) != VERSION:
        raise Problem(f"{path} has format version {version}; it needs a newer lwcbench")
    return migrations.of_capture(stored)


def _checked(path: Path, stored: dict[str, Any]) -> Header:
    header = validate(Header, stored, f"{path} is not one of lwcbench's captures")
    if header.ok and not header.settings:
        raise Problem(f"{path} is not one of lwcbench's captures: it has no settings")
    return header


def load(path: Path) -> Capture:
    with _opened(path) as arrays:
        stored, runs = _stored_header(path, arrays), []
        for number, fields in enumerate(stored["runs"], 1):
            data = arrays[f"input_{number}"].tobytes() if f"input_{number}" in arrays else None
            runs.append(_run(EMPTY_RUN | fields, arrays[f"trace_{number}"], data))
        return Capture(_checked(path, stored), runs)


def load_header(path: Path) -> Header:
    with _opened(path) as arrays:
        return _checked(path, _stored_header(path, arrays))
