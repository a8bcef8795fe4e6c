"""The paths of the files that the rules pass to each other."""

import sys
from functools import cache, partial
from pathlib import Path
from typing import Protocol

from lwcbench import catalog
from lwcbench.model import digests
from lwcbench.model.keys import Build
from lwcbench.stages import second_build, second_choice
from lwcbench.study import Row, Study

TOOLS = "results/.tools"
BUILD = "/".join(f"{{{name}}}" for name in Build._fields)


class Wildcards(Protocol):
    """The parts of a job's paths, by the names that they have in its rule."""

    def __getitem__(self, name: str) -> str: ...


def build_of(wildcards: Wildcards) -> Build:
    return Build(*(wildcards[name] for name in Build._fields))


def algorithm_of(study: Study, wildcards: Wildcards) -> catalog.Algorithm:
    return study.algorithms[f"{wildcards['kind']}/{wildcards['algorithm']}"]


def engine(wildcards: Wildcards) -> str:
    target = catalog.targets()[wildcards["target"]]
    if "simulator" not in target.benches:
        sys.exit(f"error: a profile needs the simulator, which cannot run {wildcards['target']}")
    return f"{TOOLS}/{target.runner}"


def captures(rows: list[Row]) -> list[str]:
    return [str(row.capture) for row in rows]


def footprints(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(str(row.footprint) for row in rows))


class Inputs:
    """Snakemake wants an empty list where a job does without an input."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.candidates = cache(partial(second_choice.candidates, study))  # it searches folders

    def _toolchain_label(self, target: str) -> str:
        """Studies with different compilers must not share a file."""
        name = catalog.targets()[target].toolchain
        choice = self.study.config.compiler_for(name)
        return f"{name}+{digests.of_text([choice])[:8]}" if choice else name

    def toolchain(self, wildcards: Wildcards) -> str:
        return f"{TOOLS}/toolchains/{self._toolchain_label(wildcards['target'])}.json"

    def harness(self, wildcards: Wildcards) -> str:
        target = wildcards["target"]
        return f"{TOOLS}/harness/{self._toolchain_label(target)}/{target}/objects"

    def engine_of_bench(self, wildcards: Wildcards) -> str | list[str]:
        return engine(wildcards) if self.study.config.bench == "simulator" else []

    def process(self, wildcards: Wildcards) -> str | list[str]:
        """The native bench runs the ELF file itself."""
        file = f"results/{self.study.config.study}/build/{build_of(wildcards)}/firmware.elf"
        return file if self.study.config.bench == "native" else []

    def _second_targets(self, wildcards: Wildcards) -> list[dict[str, str]]:
        """As the wildcards of a build for each."""
        return [{"target": each.build.target} for each in self.candidates(build_of(wildcards))]

    def second_toolchains(self, wildcards: Wildcards) -> list[str]:
        return list(map(self.toolchain, self._second_targets(wildcards)))

    def second_harnesses(self, wildcards: Wildcards) -> list[str]:
        return list(map(self.harness, self._second_targets(wildcards)))

    def second_engines(self, wildcards: Wildcards) -> list[str]:
        return list(map(engine, self._second_targets(wildcards)))

    def _of_second_builds(self, wildcards: Wildcards, name: str) -> list[str]:
        build = build_of(wildcards)
        file = f"results/{self.study.config.study}/second-builds/{build}/{name}"
        return [file] if self.candidates(build) else []

    def second_builds(self, wildcards: Wildcards) -> list[str]:
        return self._of_second_builds(wildcards, second_build.RECORD)

    def second_programs(self, wildcards: Wildcards) -> list[str]:
        """What running the second builds takes."""
        images = self._of_second_builds(wildcards, second_build.BUILDS)
        return [*images, *self.second_engines(wildcards)]

    def sizes(self, wildcards: Wildcards) -> list[str]:
        """A second build shows the sizes where no vectors do."""
        return [] if algorithm_of(self.study, wildcards).sizes else self.second_builds(wildcards)

    def official_vectors(self, wildcards: Wildcards) -> list[str]:
        return self._from_reference_code(wildcards, ".txt")

    def oracle(self, wildcards: Wildcards) -> list[str]:
        return self._from_reference_code(wildcards, ".ref")

    def _from_reference_code(self, wildcards: Wildcards, suffix: str) -> list[str]:
        algorithm = algorithm_of(self.study, wildcards)
        return [f"{TOOLS}/vectors/{algorithm.key}{suffix}"] if algorithm.reference else []

    def profiles(self, _: Wildcards) -> list[str]:
        folder = Path("results", self.study.config.study, "profiles")
        return [f"{folder}/{row.build}/{row.case}.md" for row in self.study.rows]
