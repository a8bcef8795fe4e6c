"""A user's script for release 0.1.0: python script.py STUDY_FOLDER CONFIG SCRATCH_FOLDER"""

import json
import sys
from pathlib import Path

import lwcbench.keys
import yaml
from lwcbench.errors import BuildFailure, Problem

from lwcbench import (
    capturefile,
    catalog,
    choose,
    cli,
    config,
    csvfile,
    formulas,
    measurements,
    metrics,
    protocol,
    rank,
    replay,
    scope,
    simpleserial,
    spreadsheet,
    sweeps,
    vectors,
)
from lwcbench.study import Study, select

folder, config_file, scratch = map(Path, sys.argv[1:])
values = yaml.safe_load(config_file.read_text())

planned = Study(config.parse(values))
print([f"{row.build} {row.case} {row.footprint}" for row in planned.rows])
print(json.dumps(planned.describe(planned.rows)["targets"]))
print(select("target", ["RV32I"], {name: [name] for name in catalog.targets()}))
esch = catalog.algorithms()["hash/esch256"]
print(esch.data.title, esch.state_bytes(esch.reference), catalog.KINDS_BY_FOLDER["crypto_block"])
print(catalog.toolchain("avr").compiler, esch.reference.runs_on(catalog.targets()["rv32i"]))

overrides = {"replay": str(folder)}
stored = replay.open_study(values | overrides, overrides)
described = stored.describe(stored.rows)
runs, table = metrics.compute(described)
print(len(runs), table["erank"].round(9).tolist(), table["status"].unique().tolist())
print(sweeps.pareto_front(table["cycles"], sweeps.memory(table)).tolist())
for capture, footprint in metrics.read_captures(described):
    print(capture.header["case"], capture.header["status"], footprint["rom_bytes"])

capture = capturefile.load(stored.rows[0].capture)
capturefile.save(scratch / "copy.npz", capturefile.Capture(capture.header, capture.runs[:1]))
copy = capturefile.load(scratch / "copy.npz")
print(json.dumps(copy.header, sort_keys=True), copy.runs[0].output, copy.runs[0].trig_count)
trace_rms = metrics.rms(copy.runs[0].trace, copy.header["settings"]["adc_steps"])
print(round(formulas.power_mw(trace_rms, formulas.linear_gain(24), 1, 51, 3), 9))

file = folder / "metrics.csv"
print(csvfile.read(file)["cycles"].tolist(), len(measurements.read(file).groups))
print(measurements.read_ours(file).ok["title"].unique().tolist())
print(spreadsheet.read(file, ["cycles"]).numbers(["cycles"])[2])
fits, answer = choose.choose(file, choose.Budget(4096, 256, "speed"), {"kind": "hash"})
print(fits, answer.splitlines()[0], rank.rank(file, scratch).splitlines()[4].split())

print(scope.plan(100_000, "decimate", scope.LIMITS[scope.LITE]), scope.lite_gain_db(25))
print(simpleserial.request("i", 1, b"").hex(), protocol.Harness.__name__, callable(cli.main))
print(repr(vectors.render([{"Msg": b"a"}])), lwcbench.keys.Case.parse("hash-16-0")._asdict())
try:
    raise BuildFailure("crashed", "why")
except Problem as problem:
    print(problem.status, problem)
