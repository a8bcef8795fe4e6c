"""A study: the builds and cases that a config selects from the catalog."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from lwcbench import catalog, kinds
from lwcbench.catalog import Implementation
from lwcbench.errors import Problem
from lwcbench.kinds import Sizes
from lwcbench.kinds.operation import Offer
from lwcbench.model import RESULTS, BenchPaths, Build, Case
from lwcbench.study import equipment
from lwcbench.study.config import Config, defaults
from lwcbench.study.description import AlgorithmFacts, Description, Row, TargetFacts
from lwcbench.study.selecting import select, select_targets

PER_TARGET = ["supply_volts", "supply_current_ma"]


def _for_target(given: Mapping[str, float], target: str) -> float | None:
    """The value that a config key such as `supply_volts` gives this target, if it gives one."""
    values = {name.lower(): value for name, value in given.items()}
    return values.get(target, values.get("all"))


class Study:
    def __init__(self, config: Config, sources_first: bool = False, root: Path = RESULTS) -> None:
        """With `sources_first`, an algorithm's code from `sources` takes the place of ours."""
        self.config, self._sources_first = config, sources_first
        self.paths = BenchPaths(root / config.study / config.bench)
        self.description_file = self.paths.replayed if config.replay else self.paths.description
        self.algorithms = catalog.algorithms(config.sources)
        self.notices: list[str] = []
        self.rows = self._rows()

    def _rows(self) -> list[Row]:
        config, algorithms = self.config, self.algorithms
        select_targets([*config.supply_volts, *config.supply_current_ma])
        select("toolchain", config.compilers, {name: [name] for name in catalog.toolchain_names()})
        select("baseline", [config.baseline], {a.name: [a.name] for a in algorithms.values()})
        equipment.check(config, self.targets)
        self.notices += equipment.notices(config, self.targets)
        names = {key: [a.name, key, *a.data.aliases] for key, a in algorithms.items()}
        chosen = select("algorithm", config.algorithms, names)
        rows = self._rows_of(chosen)
        if not rows:
            codes = (code for key in chosen for code in self._implementations_of(algorithms[key]))
            own = (f"{c.name} is for {', '.join(sorted(c.architectures))}" for c in codes)
            cause = "config: none of these implementations is for these targets"
            raise Problem(cause, "; ".join(dict.fromkeys(own)))
        for offer in (offer for kind in kinds.NAMES for offer in self._offers(kind)):
            if not any(offer.size in self.optional_sizes(row.build) for row in rows):
                cause = f"none of these implementations has a {offer.file}"
                raise Problem(f"config: {offer.key}: {cause}")
        self._check_files(rows)
        self.notices += dict.fromkeys(
            f"{build.algorithm} {build.implementation} has -{level} in its `flags`, so it is built "
            "at that level alone."
            for build, _, _ in rows
            if (level := self.implementation(build).level) and [level] != config.optimizations
        )
        return rows

    def _check_files(self, rows: list[Row]) -> None:
        """Read each implementation's folder now, so that a mistake in it is one clear error."""
        for implementation, key in {(self.implementation(b), b.algorithm_key) for b, _, _ in rows}:
            kind = self.algorithms[key].kind
            _, call, wanted = implementation.files, implementation.data.call, kinds.named(kind)
            if implementation.foreign:
                implementation.refuse_devices()
                self.algorithms[key].vector_files(implementation)
                if file := implementation.checksum_file:
                    implementation.readable(file)
            if call and not wanted.can_be_called_by(call):
                raise Problem(
                    f"{implementation.folder}: for the kind {kind}, `call` must give the "
                    f"statements of each of these operations: {', '.join(wanted.functions)}"
                )

    @cached_property
    def targets(self) -> list[str]:
        """`all` is all that the bench can run. The native bench needs no `targets`."""
        bench, wanted = self.config.bench, self.config.targets
        if self.config.is_native and wanted == defaults()["targets"]:
            wanted = ["all"]
        able = equipment.targets_of(bench)
        return select_targets(t for w in wanted for t in (able if w.lower() == "all" else [w]))

    @cached_property
    def _implementation_names(self) -> list[str]:
        """A label of `sources` stands for all implementations from that source."""
        offered = {
            name: [name, name.partition(".")[0]]
            for algorithm in self.algorithms.values()
            for name in algorithm.implementations
        }
        return select("implementation", self.config.implementations, offered)

    def _implementations_of(self, algorithm: catalog.Algorithm) -> list[Implementation]:
        offered = algorithm.implementations
        foreign = [found for found in offered.values() if found.foreign]
        if self._sources_first and foreign:
            return [found for found in foreign if found.folder.name == "ref"] or foreign
        return [offered[name] for name in self._implementation_names if name in offered]

    def _levels(self, implementation: Implementation) -> list[str]:
        """The compiler obeys the last level, which is the implementation's if it has one."""
        return [implementation.level] if implementation.level else [*self.config.optimizations]

    def _rows_of(self, algorithm_keys: list[str]) -> list[Row]:
        algorithms = [self.algorithms[key] for key in algorithm_keys]
        builds = [
            Build(target, algorithm.kind, algorithm.name, implementation.name, level)
            for target in self.targets
            for algorithm in algorithms
            for implementation in self._implementations_of(algorithm)
            if implementation.runs_on(catalog.targets()[target])
            for level in self._levels(implementation)
        ]
        return [
            Row(build, case, self.paths.capture(build, case))
            for build in builds
            for case in self._cases(build)
        ]

    def _cases(self, build: Build) -> list[Case]:
        kind, optional = kinds.named(build.kind), self.optional_sizes(build)

        def sizes() -> Sizes:
            return {**self.algorithms[build.algorithm_key].likely_sizes(), **optional}

        operations = [*kind.required, *kind.offered(optional)]
        return [c for each in operations for c in kind.cases(each, self.config.parameters, sizes)]

    def optional_sizes(self, build: Build) -> dict[str, int]:
        """Of the optional operations that are asked for and offered, and that `ref` can check."""
        asked = [offer.size for offer in self._offers(build.kind)]
        algorithm = self.algorithms[build.algorithm_key]
        if not asked or not algorithm.reference:
            return {}
        offered = algorithm.offered_by(self.implementation(build).files)
        return {macro: size for macro, size in offered.items() if macro in asked}

    def _offers(self, kind: str) -> list[Offer]:
        """Those that the config asks for."""
        offers = (operation.offer for operation in kinds.named(kind).operations)
        return [offer for offer in offers if offer and getattr(self.config, offer.key)]

    def algorithm_rows(self) -> dict[str, list[Row]]:
        """The rows that `snakemake NAME` measures, for every algorithm in the catalog."""
        keys: dict[str, list[str]] = {}
        for key, algorithm in self.algorithms.items():
            keys.setdefault(algorithm.name, []).append(key)
        return {name: self._rows_of(mine) for name, mine in keys.items()}

    def implementation(self, build: Build) -> Implementation:
        return self.algorithms[build.algorithm_key].implementations[build.implementation]

    def description(self, rows: list[Row]) -> Description:
        targets = dict.fromkeys(row.build.target for row in rows)
        algorithms = dict.fromkeys(row.build.algorithm_key for row in rows)
        chips = catalog.targets().items()
        return Description(
            config=self.config,
            targets={name: self._target_facts(name) for name in targets},
            algorithms={key: self._algorithm_facts(key) for key in algorithms},
            rows=rows,
            boards={n: c.found_on for n, c in chips if n in targets and c.found_on},
            flags=self._further_flags(),
            notices=self.notices,
        )

    def _further_flags(self) -> dict[str, list[str]]:
        return {
            f"{algorithm.key}/{found.name}": found.further_flags
            for algorithm in self.algorithms.values()
            for found in algorithm.implementations.values()
            if found.foreign and found.further_flags
        }

    def _algorithm_facts(self, key: str) -> AlgorithmFacts:
        return AlgorithmFacts.of(self.algorithms[key])

    def _target_defaults(self, name: str) -> TargetFacts:
        return TargetFacts.of(catalog.targets()[name])

    def _target_facts(self, name: str) -> TargetFacts:
        given = {key: _for_target(getattr(self.config, key), name) for key in PER_TARGET}
        return self._target_defaults(name).replaced(**{key: v for key, v in given.items() if v})
