"""The steps that aggregate the captures, and compare the result with the expected one."""

from lwcbench.analysis.metrics import compute
from lwcbench.analysis.provenance import collect
from lwcbench.analysis.reference import checking, storing
from lwcbench.jobs import freshness, requests
from lwcbench.jobs.job import Circumstances
from lwcbench.model import BenchPaths, csvfile
from lwcbench.study.description import Description


def metrics(request: requests.Analyse, _: Circumstances) -> None:
    study, paths = Description.read(request.description), BenchPaths(request.folder)
    runs, table = compute(study)
    csvfile.write(runs, paths.runs)
    csvfile.write(table, paths.metrics)
    files = (file for row in study.rows for file in (row.capture, row.footprint))
    freshness.write_checksums(paths.checksums, [request.description, *dict.fromkeys(files)])


def provenance(request: requests.Analyse, _: Circumstances) -> None:
    collect(Description.read(request.description)).write(BenchPaths(request.folder).provenance)


def check(request: requests.Analyse, _: Circumstances) -> str:
    return checking.check(request.folder)


def reference(request: requests.Analyse, _: Circumstances) -> str:
    return f"{storing.write(request.folder)} now holds the expected results."
