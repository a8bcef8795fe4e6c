from pathlib import Path

from lwcbench.analysis.metrics import compute
from lwcbench.model import csvfile
from lwcbench.study.description import Description


def main(study: Path, runs: Path, metrics: Path) -> None:
    """Aggregate the captures."""
    run_table, metric_table = compute(Description.read(study))
    csvfile.write(run_table, runs)
    csvfile.write(metric_table, metrics)
