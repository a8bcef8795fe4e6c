from pathlib import Path

from lwcbench.study.description import Description


def main(description: Description, study: Path) -> None:
    """Write study.json."""
    description.write(study)
