from functools import partial
from pathlib import Path

from lwcbench.build import host
from lwcbench.catalog.vectors import render
from lwcbench.measuring import official_vectors
from lwcbench.measuring.official_vectors import Published
from lwcbench.model import readlist


def main(
    sources: list[Path], published: Published, oracle: Path, vectors: Path, read: Path
) -> None:
    """Compile the `ref` code for the host, and write the official vector file with it."""
    flags = ["-O3"]  # the official files take thousands of calls
    if published.state_bytes:
        flags.append(f"-DSTATE_BYTES={published.state_bytes}")
    readlist.write(read, host.build(sources, oracle, flags))
    generated = official_vectors.generate(published, partial(host.evaluate, oracle))
    vectors.write_bytes(render(generated).encode())
