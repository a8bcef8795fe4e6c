"""All that the analysis needs of a study beside its captures. It is stored as study.json."""

from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from lwcbench.catalog.datafiles import CycleError
from lwcbench.model import migrations
from lwcbench.model.record import Record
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


class AlgorithmFacts(Record):
    title: str
    colour: str | None = None
    note: str | None = None
    security_bits: int | None = None
    structure: dict[str, str | int] = Field(default_factory=dict)


def _as_today(stored: object) -> object:
    return migrations.of_config(stored, Config.model_fields, config.defaults)


class Description(Record):
    config: Annotated[Config, BeforeValidator(_as_today)]
    targets: dict[str, TargetFacts]
    algorithms: dict[str, AlgorithmFacts]  # by `kind/name`
    rows: list[Row]
    boards: dict[str, str] = Field(default_factory=dict)  # a well-known one, by target
    flags: dict[str, list[str]] = Field(default_factory=dict)  # by `kind/algorithm/implementation`
    notices: list[str] = Field(default_factory=list)  # such as what a replay has left out
