"""The ranking's best score, worked out so that a reader can follow with a calculator."""

import re
from statistics import fmean
from typing import Any

import pandas as pd

from lwcbench import kinds
from lwcbench.analysis import power, ranking, tolerated
from lwcbench.analysis.results import StudyResults, View
from lwcbench.model import METRICS, CycleSource, Footprint, text
from lwcbench.model.capturefile import Capture
from lwcbench.report.tables.table import Table
from lwcbench.study.description import Description

TIMES = "\N{MULTIPLICATION SIGN}"


def _n(value: float) -> str:
    """Six significant digits, without zeros at the end of a fraction."""
    return re.sub(r"(\.\d*[1-9])0+$|\.0+$", r"\1", text.number(value, 6))


def _energy_steps(row: "pd.Series[Any]", capture: Capture, study: Description) -> list[list[str]]:
    settings, target = capture.settings, study.targets[row["target"]]
    volts, energy = _n(target.supply_volts), f"{_n(row['energy_nj'])} nJ"
    time = f"{_n(row['time_us'])} µs"
    if settings.clock_hz:
        time = f"{_n(row['cycles'])} / {_n(settings.clock_hz)} Hz"
    if capture.draws:
        idle, loaded, _, ns = map(fmean, zip(*capture.draws, strict=True))
        terms = f"({_n(loaded)} mW - {_n(idle)} mW) * {_n(ns / 1e3)} µs, each a mean of the runs"
        return [["Energy, from the INA219", terms, energy]]
    if not capture.scope:
        current = _n(target.supply_current_ma or 0)
        return [["Supply energy", f"{volts} V * {current} mA * {time}", energy]]

    probe = power.probe(study, row["target"], capture.scope)
    each = [probe.power(run.trace.codes) for run in capture.runs]
    rms, mw = _n(fmean(p.trace_rms for p in each)), f"{_n(fmean(p.mw for p in each))} mW"
    gain, vref, shunt = _n(probe.gain), _n(probe.vref_volts), _n(probe.shunt_ohms)
    samples = f"{len(capture.runs[0].trace.codes):,} samples, each code / {probe.adc_steps} - 0.5"
    return [
        ["RMS of the trace", f"mean over {len(each)} runs of {samples}", rms],
        ["Gain", f"10 ^ ({_n(capture.scope.gain_db)} dB / 20)", gain],
        ["Power (equations 1 to 3)", f"{rms} * {vref} V / {gain} / {shunt} ohm * {volts} V", mw],
        ["Ripple energy (equation 4)", f"{mw} * {time}", energy],
    ]


def _speed_steps(row: "pd.Series[Any]", column: str) -> list[list[str]]:
    """The last result is the cost that RANK divides by."""
    origin = (
        "the CPU's counter, median"
        if row["cycle_source"] == CycleSource.CPU_COUNTER
        else "the chip's timer, mean"
    )
    name, whole = "Cycles", _n(row["cycles"])
    if row["cycle_source"] == CycleSource.TIME_ONLY:
        name, origin, whole = "Nanoseconds", "the machine's clock, median", _n(1e3 * row["time_us"])
    steps = [[name, f"{origin} over {_n(row['runs'])} runs", whole]]
    if row["kind"] not in kinds.BY_CALL:
        steps.append([f"{name} per byte", f"{whole} / {row['message_bytes']}", _n(row[column])])
    return steps


def _score_steps(
    row: "pd.Series[Any]", view: View, energy_steps: list[list[str]]
) -> list[list[str]]:
    """The steps that lead from the speed and the sizes to the score that decides the places."""
    score, length = ranking.criterion(view.rows), row["message_bytes"]
    memory = f"({_n(row['rom_bytes'])} + 2 * {_n(row['ram_bytes'])})"
    if score == "erank_throughput":
        per_second = _n(row["operations_per_second"] * length)
        per_byte = _n(row["energy_uj_per_byte"])
        return [
            *energy_steps,
            ["µJ per byte", f"{_n(row['energy_nj'])} / 1,000 / {length}", per_byte],
            ["Bytes per second", f"{length} * 1,000,000 / {_n(row['time_us'])} µs", per_second],
            ["E-RANK per byte", f"{per_second} / ({memory} * {per_byte})", _n(row[score])],
        ]
    rank = _n(row["rank_metric"])
    cost = _speed_steps(row, view.speed_column)[-1][-1]
    to_rank = ["RANK", f"(1,000,000,000 / {cost}) / {memory}", rank]
    if score == "rank_metric":
        return [to_rank]
    to_erank = ["E-RANK per call (equation 5)", f"{rank} / {_n(row['energy_nj'])}", _n(row[score])]
    return [*energy_steps, to_rank, to_erank]


def winner(view: View, results: StudyResults) -> list[Table]:
    """One table, or none if no row has a place."""
    score = ranking.criterion(view.rows)
    ranked = ranking.with_places(view.rows).dropna(subset=score)
    if ranked.empty:
        return []
    row = ranked.iloc[0]
    capture, footprint = results.capture_of(row), Footprint.read(results.files_of(row).footprint)

    parts = " + ".join(f"{size:,} ({name})" for name, size in footprint.rom_by_object.items())
    heap = f" + {_n(row['heap_bytes'])} heap" if row["heap_bytes"] > 0 else ""
    ram = f"{footprint.static_ram_bytes} static + {_n(row['stack_bytes'])} stack{heap}"
    energy = [] if score == "rank_metric" else _energy_steps(row, capture, results.study)
    steps = [
        *_speed_steps(row, view.speed_column),
        ["ROM", parts, f"{_n(row['rom_bytes'])} B"],
        ["RAM", ram, f"{_n(row['ram_bytes'])} B"],
        *_score_steps(row, view, energy),
    ]
    cells = pd.DataFrame(steps, columns=["Quantity", "From", "Result"])
    cells["From"] = cells["From"].str.replace(" * ", f" {TIMES} ")
    footer = [view.footer[0], *tolerated.notes(ranked.head(1))]
    return [Table(f"The {METRICS[score].label} of {row['label']}", cells, footer)]
