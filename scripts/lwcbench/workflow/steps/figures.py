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
    scene = Scene(results.headline(), results, schema.read(results.study.config.claims))
    wanted = {path.stem for path in outputs}
    scene.save((entry for entry in gallery.FIGURES if entry.name in wanted), outputs[0].parent)
