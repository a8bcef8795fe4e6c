from pathlib import Path

from lwcbench.analysis import provenance
from lwcbench.study.description import Description


def main(study: Path, record: Path) -> None:
    """Record the commit, the config, the tools and each image's hash."""
    provenance.collect(Description.read(study)).write(record)
