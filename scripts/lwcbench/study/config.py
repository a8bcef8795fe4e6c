"""The config's keys, types and limits. The defaults are in config.yaml."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag

from lwcbench.catalog.datafiles import SourceEntry
from lwcbench.model import PARAMETERS, ROOT, Finding, KatMode, Plan, scopes
from lwcbench.model.result_paths import REFERENCE
from lwcbench.model.terms import BenchName, FigureStyle, MeterName, TraceMode
from lwcbench.model.validation import Schema, read_yaml, validate
from lwcbench.model.wiring import Sensor

MAX_RUNS = 1000
MIN_SECURITY_BITS = 112  # the floor of NIST's call for lightweight cryptography
MAX_MESSAGE_BYTES = 32_768
NAME = r"\w[\w.+-]*"

T = TypeVar("T")


def _as_list(value: Any) -> Any:
    """A scalar is a list of one, and --config may deliver a list as one string."""
    if isinstance(value, str):
        return [item.strip("'\"") for item in re.split(r"[\s,]+", value.strip("[] ")) if item]
    return value if isinstance(value, list) else [value]


def _distinct(values: list[T]) -> list[T]:
    if not values:
        raise ValueError("it should list at least one value")
    return list(dict.fromkeys(values))


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it should be a number")
    return value


def _as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _as_optional(value: Any) -> Any:
    return None if _lower(value) in ("", "none", "null") else value


def _as_level(value: Any) -> Any:
    return value.lstrip("-").capitalize() if isinstance(value, str) else value


def _folder_name(value: str) -> str:
    if not re.fullmatch(NAME, value):
        raise ValueError("it should be a name of letters, digits and . _ + -")
    return value


def _study_name(value: str) -> str:
    if value.lower() == REFERENCE.name:
        raise ValueError(f"{REFERENCE} holds the expected results; choose any other name")
    return value


def _from_hex(value: Any) -> Any:
    is_hex = isinstance(value, str) and re.fullmatch(r"0x[0-9a-f]+", _lower(value))
    return int(value, 16) if is_hex else value


def _ina219s(address: int) -> int:
    if not 0x40 <= address <= 0x4F:
        raise ValueError("an INA219 has an address from 0x40 to 0x4F")
    return address


def _each_or_all(value: Any) -> Any:
    value = _as_optional(value)
    if value is None:
        return {}
    return value if isinstance(value, Mapping) else {"all": value}


A_NUMBER = BeforeValidator(_not_boolean)
Text = Annotated[str, BeforeValidator(_as_text)]
Name = Annotated[Text, AfterValidator(_folder_name)]
Whole = Annotated[int, A_NUMBER]
Positive = Annotated[float, Field(gt=0), A_NUMBER]
Length = Annotated[int, Field(ge=0, le=MAX_MESSAGE_BYTES), A_NUMBER]
Level = Annotated[Literal["O0", "O1", "O2", "O3", "Os"], BeforeValidator(_as_level)]
Choice = Annotated[T, BeforeValidator(_lower)]
ListOf = Annotated[list[T], BeforeValidator(_as_list), AfterValidator(_distinct)]
Optional = Annotated[T | None, BeforeValidator(_as_optional)]
PerTarget = Annotated[dict[str, Positive], BeforeValidator(_each_or_all)]
Source = Annotated[
    Annotated[Text, Tag("[path]")] | Annotated[SourceEntry, Tag("[entry]")],
    Discriminator(lambda value: "[entry]" if isinstance(value, dict | SourceEntry) else "[path]"),
]
Findings = Annotated[
    list[Choice[Finding]], BeforeValidator(lambda v: _as_list(_as_optional(v) or []))
]
LOWEST_GAIN_DB, HIGHEST_GAIN_DB = scopes.LIMITS.gain_db


class Config(Schema):
    study: Annotated[Name, AfterValidator(_study_name)]
    bench: Choice[BenchName]

    targets: ListOf[Text]
    algorithms: ListOf[Text]
    implementations: ListOf[Text]
    optimizations: ListOf[Level]
    sources: Annotated[dict[Name, Source], BeforeValidator(lambda value: value or {})]
    compilers: Annotated[dict[Choice[Text], Text], BeforeValidator(_each_or_all)]

    message_bytes: ListOf[Length]
    ad_bytes: ListOf[Length]
    permute: bool
    runs: Annotated[int, Field(ge=1, le=MAX_RUNS), A_NUMBER]
    seed: Whole
    kat: Choice[KatMode]
    strict: bool
    tolerate: Findings

    gain_db: Annotated[float, Field(ge=LOWEST_GAIN_DB, le=HIGHEST_GAIN_DB), A_NUMBER]
    trace_mode: Choice[TraceMode]
    scope_serial: Optional[Text]

    port: Optional[Text]
    meter: Optional[Choice[MeterName]]
    meter_bus: Annotated[Whole, Field(ge=0)]
    meter_address: Annotated[Whole, BeforeValidator(_from_hex), AfterValidator(_ina219s)]
    meter_shunt_ohms: Positive

    shunt_ohms: Positive
    vref_volts: Positive
    supply_volts: PerTarget
    supply_current_ma: PerTarget
    min_security_bits: Annotated[int, Field(ge=0), A_NUMBER]
    compare_kinds: bool
    baseline: Choice[Text]
    figure_style: Choice[FigureStyle]
    claims: Optional[Text]
    replay: Optional[Text]

    def compiler_for(self, toolchain: str) -> str | None:
        """`clang` or a path, unless the toolchain keeps its usual gcc."""
        choice = self.compilers.get(toolchain, self.compilers.get("all", "gcc")).strip()
        return None if choice.lower() == "gcc" else choice

    @property
    def is_native(self) -> bool:
        """Whether this machine times the code, so that nothing else may run beside it."""
        return self.bench == "native"

    @property
    def sensor(self) -> Sensor | None:
        fields = {name: getattr(self, f"meter_{name}") for name in Sensor.model_fields}
        return Sensor(**fields) if self.meter else None

    @property
    def parameters(self) -> dict[str, list[int]]:
        """The values that the study chooses for each parameter."""
        return {name: getattr(self, name) for name in PARAMETERS}

    @property
    def plan(self) -> Plan:
        return Plan(**self.model_dump(include=set(Plan.model_fields)))


def parse(values: Mapping[str, Any]) -> Config:
    return validate(Config, dict(values), "config")


def defaults() -> dict[str, Any]:
    return dict(read_yaml(ROOT / "config.yaml"))
