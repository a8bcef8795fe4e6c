from pathlib import Path

from lwcbench.measuring import official_vectors
from lwcbench.measuring.official_vectors import Published
from lwcbench.model import readlist


def main(
    sources: list[Path], published: Published, oracle: Path, vectors: Path, read: Path
) -> None:
    """Compile the `ref` code for the host, and write the official vector file with it."""
    readlist.write(read, official_vectors.write(published, sources, oracle, vectors))
