"""Choosing the second builds of code that has no `ref` of ours to be compared with.

The best is the same code on a chip with another word size, since that shows an integer that is too
short. Next comes portable code of the same algorithm, and last the same code at another level.
"""

from collections.abc import Iterator
from typing import NamedTuple

from lwcbench import catalog
from lwcbench.build import recipes
from lwcbench.build.recipe import Recipe
from lwcbench.catalog import Algorithm, Implementation, folders
from lwcbench.catalog.foreign import supercop
from lwcbench.model.keys import Build
from lwcbench.model.record import Record
from lwcbench.model.records import BuildText
from lwcbench.stages.known_answers import Origin
from lwcbench.study import Study
from lwcbench.tools import toolchain

WITH_16_BITS, WITH_32_BITS = "atmega2560", "cortex-m3"  # in an int


class Candidate(NamedTuple):
    build: Build
    implementation: Implementation
    title: str
    is_decisive: bool = True
    is_another: bool = True  # assembly is the same at every level


class Planned(Record):
    """A candidate, as a job gets it."""

    build: BuildText
    recipe: Recipe
    title: str
    is_decisive: bool
    is_another: bool


class Request(Record):
    candidates: list[Planned]
    origin: Origin


def _possible(build: Build, implementation: Implementation) -> Iterator[Candidate]:
    runner, chips = catalog.targets()[build.target].runner, catalog.targets()
    other = WITH_16_BITS if runner == "emulator" else WITH_32_BITS
    yield Candidate(
        build._replace(target=other, optimization="Os"),
        implementation,
        f"a build of it for the {chips[other].title}",
        is_decisive=runner == "avrsim",
    )
    home = implementation.home
    portable = supercop.portable(home, implementation.boundary) if home else None
    if portable and portable.folder != implementation.folder:
        target = build.target if runner == "emulator" else WITH_32_BITS
        title = f"the folder {portable.name} on the {chips[target].title}"
        yield Candidate(build._replace(target=target, optimization="Os"), portable, title)
    if runner != "native":
        level = "O1" if build.optimization == "Os" else "Os"
        yield Candidate(
            build._replace(optimization=level),
            implementation,
            f"a build of it at -{level}",
            is_another=any(
                s.suffix not in folders.ASSEMBLY_SUFFIXES for s in implementation.sources
            ),
        )


def candidates(study: Study, build: Build) -> list[Candidate]:
    """Those for which this machine has a compiler or can fetch one, with the best first."""

    def is_possible(candidate: Candidate) -> bool:
        chip = catalog.targets()[candidate.build.target]
        tools = toolchain.named(chip.toolchain, study.config.compiler_for(chip.toolchain))
        return candidate.implementation.runs_on(chip) and tools.is_within_reach()

    if study.algorithms[build.algorithm_key].reference:
        return []
    return list(filter(is_possible, _possible(build, study.implementation(build))))


def request(algorithm: Algorithm, chosen: list[Candidate], origin: Origin) -> Request:
    planned = [
        Planned(
            build=each.build,
            recipe=recipes.for_target(each.build, each.implementation, sizes=algorithm.sizes),
            title=each.title,
            is_decisive=each.is_decisive,
            is_another=each.is_another,
        )
        for each in chosen
    ]
    return Request(candidates=planned, origin=origin)
