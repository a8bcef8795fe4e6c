"""Joining a table's rows to their captures."""

from lwcbench.analysis.results import StudyResults
from lwcbench.model import csvfile
from lwcbench.study.description import Description


def test_rows_find_their_captures_in_any_order(paper):
    folder = paper / "results/paper/simulator"
    shuffled = csvfile.read(folder / "metrics.csv").iloc[[3, 0, 4]].reset_index(drop=True)
    results = StudyResults(Description.read(folder / "study.json"), shuffled)
    for _, row in results.metrics.iterrows():
        assert f"/{row.algorithm}/" in str(results.files_of(row).capture)
