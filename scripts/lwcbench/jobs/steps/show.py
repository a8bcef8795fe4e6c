from lwcbench.analysis.metrics import compute
from lwcbench.analysis.results import StudyResults
from lwcbench.errors import Problem
from lwcbench.report.tables import findings, overview, warnings
from lwcbench.study.description import Description


def main(study: Description) -> None:
    """Print the figures of one algorithm."""
    if not study.rows:
        raise Problem(
            "the algorithm has none of the configured implementations; try implementations=all"
        )
    _, metrics = compute(study)
    results = StudyResults(study, metrics)
    measurements = map(overview.of_group, results.groups())
    for table in [*measurements, *warnings.tables(results), *findings.tables(results)]:
        print(f"\n{table.text()}")
