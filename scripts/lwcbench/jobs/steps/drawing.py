"""The step that draws the figures."""

from lwcbench.analysis.results import StudyResults
from lwcbench.claims import schema
from lwcbench.jobs import requests
from lwcbench.jobs.job import Circumstances
from lwcbench.model import BenchPaths
from lwcbench.report.figures import gallery
from lwcbench.report.figures.scene import Scene


def figures(request: requests.Analyse, _: Circumstances) -> None:
    paths = BenchPaths(request.folder)
    results = StudyResults.read(request.description, paths.metrics)
    scene = Scene(results.headline(), results, schema.for_study(results.study))
    entries = [*gallery.of_study(results.study), *gallery.by_chip(results.study)]
    scene.save(entries, paths, results.study.config.figure_style)
