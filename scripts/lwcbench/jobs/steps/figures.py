from pathlib import Path

from lwcbench.analysis.results import StudyResults
from lwcbench.claims import schema
from lwcbench.model import csvfile
from lwcbench.report.figures import gallery
from lwcbench.report.figures.scene import Scene
from lwcbench.study.description import Description


def main(study: Path, metrics: Path, outputs: list[Path]) -> None:
    """Draw the figures that are among the outputs."""
    results = StudyResults(Description.read(study), csvfile.read(metrics))
    scene = Scene(results.headline(), results, schema.for_study(results.study))
    wanted = {path.stem for path in outputs}
    entries = [entry for entry in gallery.FIGURES if entry.name in wanted]
    scene.save(entries, outputs[0].parent, results.study.config.figure_style)
