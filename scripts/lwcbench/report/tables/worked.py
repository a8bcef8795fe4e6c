"""One E-RANK, worked out from its raw inputs so that a reader can follow with a calculator."""

from statistics import fmean
from typing import Any

import pandas as pd

from lwcbench.analysis import marks, power, ranking
from lwcbench.analysis.results import StudyResults, View
from lwcbench.model import capturefile, text
from lwcbench.model.capturefile import Capture
from lwcbench.model.records import Footprint
from lwcbench.model.terms import CycleSource, EnergySource
from lwcbench.report.tables.table import Table
from lwcbench.study.description import Description

TIMES = "\N{MULTIPLICATION SIGN}"


def _n(value: float) -> str:
    return text.number(value, 6).rstrip("0").rstrip(".") if value % 1 else text.number(value)


def _energy_steps(row: "pd.Series[Any]", capture: Capture, study: Description) -> list[list[str]]:
    settings, target = capture.settings, study.targets[row["target"]]
    volts, energy = _n(target.supply_volts), f"{_n(row['energy_nj'])} nJ"
    time = f"{_n(row['time_us'])} µs"
    if settings.clock_hz:
        time = f"{_n(row['cycles'])} / {_n(settings.clock_hz)} Hz"
    if settings.energy_source is EnergySource.INA219:
        loaded, idle, ns = (
            fmean(getattr(run, name) for run in capture.runs)
            for name in ("loaded_mw", "idle_mw", "looped_ns")
        )
        terms = f"({_n(loaded)} mW - {_n(idle)} mW) * {_n(ns / 1e3)} µs, each a mean of the runs"
        return [["Energy, from the INA219", terms, energy]]
    if not settings.has_trace:
        current = _n(target.supply_current_ma or 0)
        return [["Energy, from the supply current", f"{volts} V * {current} mA * {time}", energy]]

    probe = power.probe(study, row["target"], settings)
    each = [probe.power(run.trace) for run in capture.runs]
    rms, mw = _n(fmean(p.trace_rms for p in each)), f"{_n(fmean(p.mw for p in each))} mW"
    gain, vref, shunt = _n(probe.gain), _n(probe.vref_volts), _n(probe.shunt_ohms)
    samples = f"{len(capture.runs[0].trace):,} samples, each code / {probe.adc_steps} - 0.5"
    return [
        ["RMS of the trace", f"mean over {len(each)} runs of {samples}", rms],
        ["Gain", f"10 ^ ({_n(settings.gain_db)} dB / 20)", gain],
        ["Power (equations 1 to 3)", f"{rms} * {vref} V / {gain} / {shunt} ohm * {volts} V", mw],
        ["Energy (equation 4)", f"{mw} * {time}", energy],
    ]


def _speed_steps(row: "pd.Series[Any]", column: str) -> list[list[str]]:
    length, runs, cost = row["message_bytes"], _n(row["runs"]), _n(row[column])
    if column != "cpb":
        nanoseconds = _n(1e3 * row["time_us"])
        return [
            ["Nanoseconds", f"the machine's clock, median over {runs} runs", nanoseconds],
            ["Nanoseconds per byte", f"{nanoseconds} / {length}", cost],
        ]
    is_a_chips = row["cycle_source"] != CycleSource.CPU_COUNTER
    origin = "the chip's timer, mean" if is_a_chips else "the CPU's counter, median"
    return [
        ["Cycles", f"{origin} over {runs} runs", _n(row["cycles"])],
        ["Cycles per byte", f"{_n(row['cycles'])} / {length}", cost],
    ]


def winner(view: View, results: StudyResults) -> list[Table]:
    """One table, or none if no row has an E-RANK."""
    ranked = ranking.with_places(view.rows.dropna(subset="erank"))
    if ranked.empty:
        return []
    row = ranked.iloc[0]
    files = results.files_of(row)
    capture, footprint = capturefile.load(files.capture), Footprint.read(files.footprint)

    parts = " + ".join(f"{size:,} ({name})" for name, size in footprint.rom_by_object.items())
    heap = f" + {_n(row['heap_bytes'])} heap" if row["heap_bytes"] > 0 else ""
    columns = view.speed_column, "rom_bytes", "ram_bytes", "rank_metric"
    cpb, rom, ram, rank = (_n(row[column]) for column in columns)
    steps = [
        *_speed_steps(row, view.speed_column),
        ["ROM", parts, f"{rom} B"],
        [
            "RAM",
            f"{footprint.static_ram_bytes} static + {_n(row['stack_bytes'])} stack{heap}",
            f"{ram} B",
        ],
        *_energy_steps(row, capture, results.study),
        ["RANK", f"(1,000,000,000 / {cpb}) / ({rom} + 2 * {ram})", rank],
        ["E-RANK per call (equation 5)", f"{rank} / {_n(row['energy_nj'])}", _n(row["erank"])],
    ]
    cells = pd.DataFrame(steps, columns=["Quantity", "From", "Result"])
    cells["From"] = cells["From"].str.replace(" * ", f" {TIMES} ")
    footer = [view.footer[0], *marks.notes(ranked.head(1))]
    return [Table(f"The E-RANK per call of {row['label']}", cells, footer)]
