"""A capture on disk: one NumPy .npz file with a JSON header, and each run's input and trace.

docs/captures.md describes the format. It opens without pickle.
"""

import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

from lwcbench.errors import Problem
from lwcbench.model.records import Header, Settings
from lwcbench.model.validation import validate

FORMAT, VERSION = "lwcbench-capture", 1
IN_ARRAYS = ("trace", "input")  # the fields of a run that are not in the header
Codes = npt.NDArray[np.uint16]  # a trace, as the scope's ADC gives it


@dataclass
class Run:
    cycles: int | float | None  # a host gives a mean over many calls, or none
    stack_bytes: int
    output: str  # hexadecimal
    instructions: int | None = None  # only a simulated chip counts them
    trig_count: int | None = None  # only a scope counts this
    decimate: int = 1
    windows: int = 0
    retries: list[str] = field(default_factory=list)
    trace: Codes = field(default_factory=lambda: np.zeros(0, np.uint16), repr=False)
    input: bytes | None = None  # the first captures of format 1 do not hold it
    heap_bytes: int = 0
    first_call_cycles: int | None = None  # only the first run has it
    laps_ns: list[float] = field(default_factory=list)  # on a host: one call's time in each lap
    # A power meter adds these.
    idle_mw: float | None = None
    loaded_mw: float | None = None
    noise_mw: float | None = None  # half the width of the difference's 95 % interval
    looped_ns: float | None = None  # the time of one call while the meter looked


@dataclass
class Capture:
    header: Header
    runs: list[Run]  # there are none unless the status is ok

    @property
    def settings(self) -> Settings:
        assert self.header.settings, "only a capture with runs has settings"
        return self.header.settings


def write(path: Path, header: Mapping[str, object], runs: list[Run]) -> None:
    arrays: dict[str, Any] = {}
    fields = []
    for number, run in enumerate(runs, 1):
        arrays[f"trace_{number}"] = run.trace
        if run.input is not None:
            arrays[f"input_{number}"] = np.frombuffer(run.input, np.uint8)
        fields.append({key: value for key, value in vars(run).items() if key not in IN_ARRAYS})
    stored = {"format": FORMAT, "version": VERSION, **header, "runs": fields}
    with path.open("wb") as file:
        np.savez_compressed(file, header=np.array(json.dumps(stored)), **arrays)


def save(path: Path, capture: Capture) -> None:
    write(path, capture.header.as_json(), capture.runs)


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
    return stored


def read(path: Path) -> tuple[dict[str, Any], list[Run]]:
    """The header as it is stored, and the runs."""
    with _opened(path) as arrays:
        stored, runs = _stored_header(path, arrays), []
        for number, fields in enumerate(stored.pop("runs"), 1):
            run = Run(**fields, trace=arrays[f"trace_{number}"])
            if f"input_{number}" in arrays:
                run.input = arrays[f"input_{number}"].tobytes()
            runs.append(run)
        return stored, runs


def _checked(path: Path, stored: dict[str, Any]) -> Header:
    header = validate(Header, stored, f"{path} is not one of lwcbench's captures")
    if header.ok and not header.settings:
        raise Problem(f"{path} is not one of lwcbench's captures: it has no settings")
    return header


def load(path: Path) -> Capture:
    stored, runs = read(path)
    return Capture(_checked(path, stored), runs)


def load_header(path: Path) -> Header:
    with _opened(path) as arrays:
        return _checked(path, _stored_header(path, arrays))
