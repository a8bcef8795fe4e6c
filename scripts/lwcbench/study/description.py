"""All that the analysis needs of a study beside its captures. It is stored as study.json."""

from pathlib import Path
from typing import Annotated, NamedTuple, Self

from pydantic import BeforeValidator

from lwcbench import catalog
from lwcbench.catalog.datafiles import CycleError, TargetFile
from lwcbench.model import BenchPaths, Record, migrations
from lwcbench.model.records import BuildText, CaseText
from lwcbench.model.result_paths import FOOTPRINT
from lwcbench.study import config
from lwcbench.study.config import Config


class Row(NamedTuple):
    """One row of the metrics, and the capture that it comes from."""

    build: BuildText
    case: CaseText
    capture: Path

    @property
    def footprint(self) -> Path:
        return self.capture.with_name(FOOTPRINT)


class TargetFacts(Record):
    title: str
    supply_volts: float
    supply_current_ma: float | None
    has_wait_states: bool = False
    cycle_error: CycleError | None = None
    note: str | None = None

    @classmethod
    def of(cls, data: TargetFile) -> Self:
        always = data.model_dump(include={"title", "supply_volts", "supply_current_ma"})
        error = data.cycle_error != "unchecked" and data.cycle_error
        further = {"has_wait_states": bool(data.flash), "cycle_error": error, "note": data.note}
        return cls.model_validate(always | {key: value for key, value in further.items() if value})


class AlgorithmFacts(Record):
    title: str
    colour: str | None = None
    note: str | None = None
    security_bits: int | None = None
    structure: dict[str, str | int] = {}

    @classmethod
    def of(cls, algorithm: catalog.Algorithm) -> Self:
        return cls(**algorithm.data.model_dump(include=set(cls.model_fields)))


def _as_today(stored: object) -> object:
    return migrations.of_config(stored, Config.model_fields, config.defaults)


class Description(Record):
    config: Annotated[Config, BeforeValidator(_as_today)]
    targets: dict[str, TargetFacts]
    algorithms: dict[str, AlgorithmFacts]  # by `kind/name`
    rows: list[Row]
    boards: dict[str, str] = {}  # a well-known one, by target
    flags: dict[str, list[str]] = {}  # by `kind/algorithm/implementation`
    notices: list[str] = []  # such as what a replay has left out


def recalled(path: Path) -> Description:
    """A stored description, with what we have since learnt of its algorithms and its chips."""
    stored, known = Description.read(path), catalog.algorithms()
    targets, algorithms = dict(stored.targets), dict(stored.algorithms)
    for name in targets.keys() & catalog.targets().keys():
        if error := TargetFacts.of(catalog.targets()[name]).cycle_error:
            targets[name] = targets[name].replaced(cycle_error=error)
    algorithms |= {key: AlgorithmFacts.of(known[key]) for key in algorithms.keys() & known.keys()}
    return stored.replaced(targets=targets, algorithms=algorithms)


def beside(metrics: Path) -> Description | None:
    """That of the study whose table this is, if it lies in the same folder."""
    paths = BenchPaths(metrics.parent)
    files = filter(Path.is_file, [paths.description, paths.replayed])
    return next(map(recalled, files), None)
