"""From the authors' method to ours, one correction at a time, on our own captures."""

from statistics import fmean
from typing import Any, NamedTuple

import pandas as pd

from lwcbench import formulas
from lwcbench.analysis import power, timing
from lwcbench.analysis.results import StudyResults
from lwcbench.claims.judge import subject_rows
from lwcbench.claims.schema import ClaimsFile, Method
from lwcbench.model.capturefile import Capture
from lwcbench.model.terms import TRACE_SOURCES
from lwcbench.study.description import Description

COLUMNS = ["step", "correction", "algorithm", "cpb", "energy_nj", "rom_bytes", "ram_bytes"]
CORRECTIONS = ["Counter width", "Gain as a factor", "Whole trace", "True footprint"]
COUNTER, GAIN, TRACE, FOOTPRINT = CORRECTIONS


class Figures(NamedTuple):
    cpb: float
    energy_nj: float
    rom_bytes: float
    ram_bytes: float


def _corrected(
    made: list[str], method: Method, row: "pd.Series[Any]", capture: Capture, study: Description
) -> Figures:
    """A row's figures by the authors' method, with the corrections in `made`."""
    assert capture.scope
    probe = power.probe(study, row["target"], capture.scope)
    if GAIN not in made:
        probe = probe._replace(gain=abs(capture.scope.gain_db))

    counts, energies = [], []
    for run in capture.runs:
        cycles = timing.ticks(run)
        if COUNTER not in made:
            cycles %= 2**method.counter_bits
        trace = run.trace.codes if TRACE in made else run.trace.codes[: method.samples]
        counts.append(cycles)
        energies.append(formulas.energy_nj(probe.power(trace).mw, cycles, capture.scope.clock_hz))

    cpb = fmean(counts) / row["message_bytes"]
    if FOOTPRINT in made:
        return Figures(cpb, fmean(energies), row["rom_bytes"], row["ram_bytes"])
    return Figures(cpb, fmean(energies), row["rom_paper_bytes"], row["ram_paper_bytes"])


def steps(file: ClaimsFile, method: Method, results: StudyResults) -> pd.DataFrame:
    """The table of corrections.csv. It has the subjects whose captures hold a trace."""
    rows = subject_rows(file, results.metrics, list(file.subjects), {})
    traced = rows[rows["energy_source"].isin(TRACE_SOURCES) & (rows["message_bytes"] > 0)]
    found, first = [], method.name[:1].upper() + method.name[1:]
    for name, row in traced.iterrows():
        capture = results.capture_of(row)
        for step, correction in enumerate([first, *CORRECTIONS]):
            figures = _corrected(CORRECTIONS[:step], method, row, capture, results.study)
            found.append([step, correction, name, *figures])

    frame = pd.DataFrame(found, columns=COLUMNS).sort_values("step", kind="stable")
    cpb, energy_nj, rom, ram = (frame[name].astype(float) for name in Figures._fields)
    origin = results.origin(rows) if len(rows) else ""
    return frame.assign(erank=formulas.erank(cpb, rom, ram, energy_nj), origin=origin)
