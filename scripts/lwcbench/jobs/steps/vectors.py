from pathlib import Path

from lwcbench.model import readlist
from lwcbench.stages import official_vectors
from lwcbench.stages.official_vectors import Published


def main(
    sources: list[Path], published: Published, oracle: Path, vectors: Path, read: Path
) -> None:
    """Compile the `ref` code for the host, and write the official vector file with it."""
    readlist.write(read, official_vectors.write(published, sources, oracle, vectors))
