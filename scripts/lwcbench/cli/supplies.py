"""What `lwcbench measure` needs beside the user's code. The rules keep the same in results/.tools.

Each is made once, in the user's cache, under a digest of all that goes into it.
"""

import platform
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from lwcbench import catalog
from lwcbench.bench import wirings
from lwcbench.build import harness, host, recipes
from lwcbench.model import digests, paths
from lwcbench.model.wiring import Wiring
from lwcbench.stages import official_vectors
from lwcbench.tools import downloads, toolchain, unicorn
from lwcbench.tools.toolchain import Compiler

ORACLE, VECTORS = "oracle", "vectors.txt"


@cache
def _own_code() -> str:
    folders = [paths.PACKAGE / name for name in ("build", "catalog", "measuring")]
    return digests.of_text(digests.of_file(f) for d in folders for f in sorted(d.rglob("*.py")))


def _made(name: str, files: Iterable[Path], settings: str, fill: Callable[[Path], object]) -> Path:
    def make(scratch: Path) -> Path:
        (scratch / name).mkdir()
        fill(scratch / name)
        return scratch / name

    key = digests.of_text([_own_code(), platform.machine(), settings, *map(digests.of_file, files)])
    return downloads.once(paths.cache() / "made" / f"{name}-{key[:16]}", make)


@cache
def compiler(target: str, choice: str | None = None) -> Compiler:
    wanted = toolchain.named(catalog.targets()[target].toolchain, choice)
    return toolchain.find(wanted, thorough=False)


@cache
def shared_harness(target: str, choice: str | None = None) -> Path:
    recipe, found = recipes.for_harness(target), compiler(target, choice)
    return _made(
        f"harness-{target}",
        [*recipes.harness_files(target), *filter(None, [found.toolchain.gcc])],
        " ".join([found.identity, *recipe.target_flags]),
        lambda folder: harness.compile_shared(recipe, found.toolchain, folder),
    )


@cache
def engine(target: str) -> Path:
    name = catalog.targets()[target].runner
    files = recipes.for_engine(name)

    def build(folder: Path) -> None:
        host.build(files, folder / name, unicorn.flags() if name == "emulator" else [])

    return _made(name, files, unicorn.REQUIREMENT, build) / name


def wiring(target: str) -> Wiring:
    """The bench that needs no board."""
    if "native" in catalog.targets()[target].benches:
        return wirings.native(target)
    return wirings.simulator(target, engine(target))


def reference(algorithm: catalog.Algorithm) -> Path:
    """The folder with the ORACLE and the VECTORS of an algorithm that has `ref` code."""
    assert algorithm.reference
    files = recipes.for_host(algorithm.kind, algorithm.reference)
    published = official_vectors.published_for(algorithm)
    return _made(
        f"vectors-{algorithm.name}",
        files,
        published.model_dump_json(),
        lambda folder: official_vectors.write(published, files, folder / ORACLE, folder / VECTORS),
    )
