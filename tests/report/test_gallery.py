"""Every figure that the gallery defines."""

import pytest

from lwcbench.analysis.metrics import compute
from lwcbench.analysis.results import StudyResults
from lwcbench.claims import schema
from lwcbench.model.paths import ROOT
from lwcbench.report.figures import bars, gallery
from lwcbench.report.figures.scene import Scene
from tests.support.made_up import results
from tests.support.studies import replay, study

PAPERS = ["cpb", "ram", "rom", "energy", "erank", "radar"]


@pytest.mark.parametrize(
    ("overrides", "further"),
    [
        ({}, ["traces", "wrap"]),
        ({"targets": "rv32i", "permute": True}, ["pareto", "permutations"]),
        ({"targets": "atmega328p,rv32i", "message_bytes": "1,2"}, ["pareto", "chips", "length"]),
    ],
)
def test_a_study_gets_the_figures_that_it_can_fill(overrides, further):
    planned = study(**overrides)
    entries = gallery.of_study(planned.description(planned.rows))
    assert [entry.name for entry in entries] == PAPERS + further


def test_every_figure_can_be_drawn(tmp_path):
    stored = replay(ROOT / "tests/data/release-0.1.0/study")
    described = stored.description(stored.rows)
    found = StudyResults(described, compute(described)[1])
    Scene(found.headline(), found, schema.read("paper")).save(gallery.FIGURES, tmp_path)
    assert {path.stem for path in tmp_path.glob("*.png")} == {e.name for e in gallery.FIGURES}


def test_many_bars_have_the_best_on_top():
    view = results(
        *(("hash", f"h{n}", "hash", 16, 100 + (n + 13) * 7 % 20) for n in range(20))
    ).headline()
    cpb, erank = gallery.PAPERS[0], gallery.PAPERS[4]
    for figure in (bars.headline(Scene(view), cpb), bars.criterion(Scene(view), erank)):
        assert figure.axes[0].get_yticklabels()[0].get_text() == "h7"
