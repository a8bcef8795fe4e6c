"""The params of the rules: each one's narrow slice of the config, and digests of what it reads.

A job runs again when a param changes, so no param holds what cannot change the job's result.
"""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

from lwcbench import catalog, kinds
from lwcbench.bench import wirings
from lwcbench.build import recipes
from lwcbench.claims import schema
from lwcbench.errors import Problem
from lwcbench.jobs import code, inputs
from lwcbench.jobs.inputs import Wildcards, algorithm_of, build_of
from lwcbench.model import digests
from lwcbench.model.keys import Build
from lwcbench.model.paths import PACKAGE
from lwcbench.model.records import Record
from lwcbench.model.wiring import Wiring
from lwcbench.stages import known_answers, official_vectors, second_choice
from lwcbench.stages.known_answers import Origin
from lwcbench.study import Row, Study
from lwcbench.tools import toolchain


def as_json(record: Record) -> str:
    return json.dumps(record.as_json(), ensure_ascii=False)


@cache
def _compiler(name: str, choice: str | None) -> str:
    """The version of each compiler that is installed, and the key of each that is to be fetched."""
    wanted = toolchain.named(name, choice)
    parts = [folder.name for folder in wanted.fetched_folders().values()]
    clang = wanted.clang.installed() if wanted.clang else None
    for program in filter(None, [wanted.on_path(), clang]):
        try:
            parts.append(toolchain.identity(program))
        except (Problem, OSError):
            return "it does not run"  # the job says why
        if choice:  # it may be a script that adds flags
            parts.append(digests.of_file(program))
    return " ".join(parts)


def toolchain_name(wildcards: Wildcards) -> str:
    return wildcards["toolchain"].partition("+")[0]


def engine_sources(name: str) -> str:
    return digests.of_sources(recipes.for_engine(name))


def harness(wildcards: Wildcards) -> str:
    return as_json(recipes.for_harness(wildcards["target"]))


def harness_sources(wildcards: Wildcards) -> str:
    return digests.of_sources(recipes.harness_files(wildcards["target"]))


def code_with_kind(step: str, *also: str) -> Callable[[Wildcards], str]:
    return lambda wildcards: code.of_measuring(step, f"catalog.kinds.{wildcards['kind']}", *also)


def drawing_code() -> str:
    modules = sorted(path.stem for path in (PACKAGE / "report/figures").glob("[a-z]*.py"))
    return analysis_code("figures", *(f"report.figures.{name}" for name in modules))


def analysis_code(step: str, *also: str) -> str:
    return code.of_analysis(step, *also, *(f"catalog.kinds.{name}" for name in kinds.NAMES))


def templates() -> str:
    return digests.of_sources(catalog.files_below(PACKAGE / "report/templates"))


class Params:
    def __init__(self, study: Study) -> None:
        self.study, self.config = study, study.config
        # Snakemake asks for a job's params several times.
        self._recipe = cache(self._make_recipe)
        self._origin = cache(self._make_origin)
        self._inputs = inputs.Inputs(study)

    def _make_recipe(self, build: Build) -> tuple[str, str]:
        implementation = self.study.implementation(build)
        state_bytes, sizes = (
            self.study.state_bytes(build),
            self.study.algorithms[build.algorithm_key].sizes,
        )
        recipe = recipes.for_target(build, implementation, state_bytes, sizes)
        return as_json(recipe), digests.of_sources(recipes.build_files(build, implementation))

    def compiler_choice(self, wildcards: Wildcards) -> list[str]:
        choice = self.config.compiler_for(toolchain_name(wildcards))
        return [choice] if choice else []

    def compiler(self, wildcards: Wildcards) -> str:
        name = toolchain_name(wildcards)
        return _compiler(name, self.config.compiler_for(name))

    def recipe(self, wildcards: Wildcards) -> str:
        return self._recipe(build_of(wildcards))[0]

    def sources(self, wildcards: Wildcards) -> str:
        return self._recipe(build_of(wildcards))[1]

    def _reference_files(self, wildcards: Wildcards) -> list[Path]:
        algorithm = algorithm_of(self.study, wildcards)
        assert algorithm.reference
        return recipes.for_host(algorithm.kind, algorithm.reference)

    def reference_files(self, wildcards: Wildcards) -> list[str]:
        return [str(file) for file in self._reference_files(wildcards)]

    def reference_sources(self, wildcards: Wildcards) -> str:
        return digests.of_sources(self._reference_files(wildcards))

    def published(self, wildcards: Wildcards) -> str:
        return as_json(official_vectors.published_for(algorithm_of(self.study, wildcards)))

    def _make_origin(self, build: Build) -> Origin:
        algorithm = self.study.algorithms[build.algorithm_key]
        official = next(map(Path, self._inputs.official_vectors(build._asdict())), None)
        return known_answers.origin_of(algorithm, self.study.implementation(build), official)

    def origin(self, wildcards: Wildcards) -> str:
        return as_json(self._origin(build_of(wildcards)))

    def own_vectors(self, wildcards: Wildcards) -> str:
        return digests.of_sources(self._origin(build_of(wildcards)).files)

    def second_builds(self, wildcards: Wildcards) -> str:
        build, algorithm = build_of(wildcards), algorithm_of(self.study, wildcards)
        chosen = self._inputs.candidates(build)
        return as_json(second_choice.request(algorithm, chosen, self._origin(build)))

    def second_sources(self, wildcards: Wildcards) -> str:
        chosen = self._inputs.candidates(build_of(wildcards))
        files = (recipes.build_files(each.build, each.implementation) for each in chosen)
        return digests.of_text(map(digests.of_sources, files))

    def _wiring(self, wildcards: Wildcards) -> Wiring:
        match self.config.bench:
            case "chipwhisperer":
                return wirings.chipwhisperer(wildcards["target"], self.config.scope_serial)
            case "serial":
                return wirings.serial(wildcards["target"], self.config.sensor)
            case "native":
                return wirings.native(wildcards["target"], self.config.sensor)
        return _simulator(wildcards)

    def wiring(self, wildcards: Wildcards) -> str:
        return as_json(self._wiring(wildcards))

    def bench_code(self, step: str) -> Callable[[Wildcards], str]:
        def digest(wildcards: Wildcards) -> str:
            wiring = self._wiring(wildcards)
            modules = [f"catalog.kinds.{wildcards['kind']}", f"devices.{wiring.device}"]
            if wiring.instrument:
                modules.append(f"instruments.{wiring.instrument}")
            return code.of_measuring(step, *modules)

        return digest

    def plan(self, _: Wildcards) -> str:
        return as_json(self.config.plan)

    def archive(self, wildcards: Wildcards) -> list[str]:
        """A simulated capture can be made again, and is not archived."""
        if self.config.bench == "simulator":
            return []
        return [f"{self.study.folder}/archive/{build_of(wildcards)}"]

    def description(self, rows: list[Row]) -> Callable[[Wildcards], str]:
        return lambda _: as_json(self.study.description(rows))

    def claims(self, _: Wildcards) -> str:
        files = schema.files(self.config.claims) if self.config.claims else []
        return " ".join(map(digests.of_file, files))


def _simulator(wildcards: Wildcards) -> Wiring:
    return wirings.simulator(wildcards["target"], Path(inputs.engine(wildcards)))


def simulator_wiring(wildcards: Wildcards) -> str:
    return as_json(_simulator(wildcards))


def profile_code(wildcards: Wildcards) -> str:
    return analysis_code("profile", "devices.simulated")
