from pathlib import Path

from lwcbench.analysis import freshness
from lwcbench.analysis.metrics import compute
from lwcbench.model import csvfile
from lwcbench.study.description import Description


def main(study: Path, runs: Path, metrics: Path, sources: Path) -> None:
    """Aggregate the captures."""
    description = Description.read(study)
    run_table, metric_table = compute(description)
    csvfile.write(run_table, runs)
    csvfile.write(metric_table, metrics)
    files = (file for row in description.rows for file in (row.capture, row.footprint))
    freshness.write(sources, [study, *dict.fromkeys(files)])
