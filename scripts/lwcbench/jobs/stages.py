"""The table of the stages, and a digest of the Python code that can change each one's result."""

import time
from functools import cache
from typing import NamedTuple

from lwcbench.catalog import files_below
from lwcbench.jobs import requests
from lwcbench.model import Record, digests
from lwcbench.model.paths import PACKAGE

LOADED_NS = time.time_ns()

# The parts of the package on which a stage rests. A test holds each step's imports to its list.
_COMMON = ("errors.py", "model", "kinds", "catalog")
BUILDING = (*_COMMON, "tools", "build")
MEASURING = (*_COMMON, "bench", "stages")
ANALYSING = (*_COMMON, "formulas.py", "study", "analysis")
REPORTING = (*ANALYSING, "claims", "report")


class Stage(NamedTuple):
    request: type[Record]
    module: str  # in steps/, which has a function of the stage's name
    code: tuple[str, ...]


STAGES = {
    "toolchain": Stage(requests.FindCompiler, "building", BUILDING),
    "engine": Stage(requests.BuildEngine, "building", BUILDING),
    "harness": Stage(requests.CompileHarness, "building", BUILDING),
    "compile": Stage(requests.Compile, "building", BUILDING),
    "footprint": Stage(requests.ReadMap, "building", BUILDING),
    "vectors": Stage(requests.WriteVectors, "evidence", (*BUILDING, *MEASURING, "study")),
    "second_builds": Stage(requests.MakeSecondBuilds, "evidence", (*BUILDING, *MEASURING, "study")),
    "flash": Stage(requests.Flash, "measuring", MEASURING),
    "verify": Stage(requests.Verify, "measuring", MEASURING),
    "capture": Stage(requests.Capture, "measuring", MEASURING),
    "profile": Stage(requests.Profile, "profiling", MEASURING + REPORTING),
    "describe": Stage(requests.Describe, "describing", ANALYSING),
    "metrics": Stage(requests.Analyse, "analysing", ANALYSING),
    "provenance": Stage(requests.Analyse, "analysing", ANALYSING),
    "tables": Stage(requests.Analyse, "reporting", REPORTING),
    "claims": Stage(requests.Analyse, "reporting", REPORTING),
    "report": Stage(requests.Analyse, "reporting", REPORTING),
    "figures": Stage(requests.Analyse, "drawing", REPORTING),
    # These write no file, and so run whenever they are asked for.
    "show": Stage(requests.Show, "reporting", ()),
    "show_files": Stage(requests.ShowFiles, "describing", ()),
    "check": Stage(requests.Analyse, "analysing", ()),
    "reference": Stage(requests.Analyse, "analysing", ()),
}


@cache
def _files(part: str) -> list[str]:
    found = files_below(PACKAGE / part, skip=lambda each: each.name == "__pycache__")
    return list(map(str, found or [PACKAGE / part]))


def code_files(stage: str) -> list[str]:
    parts = [f"jobs/steps/{STAGES[stage].module}.py", *STAGES[stage].code]
    return [file for part in parts for file in _files(part)]


_digest = cache(digests.of_file)


@cache
def code_digest(stage: str) -> str:
    return digests.of_text(map(_digest, code_files(stage)))
