"""What names a build, and one measurement of it."""

from collections.abc import Mapping
from typing import NamedTuple, Self


class Build(NamedTuple):
    target: str
    kind: str
    algorithm: str
    implementation: str
    optimization: str

    def __str__(self) -> str:
        return "/".join(self)

    @property
    def algorithm_key(self) -> str:
        return f"{self.kind}/{self.algorithm}"

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(*text.split("/"))


class Parameters(NamedTuple):
    """Every parameter that an operation may have. Each is a key of the config and a column of the
    tables. It is 0 for an operation that lacks it."""

    message_bytes: int = 0
    ad_bytes: int = 0


PARAMETERS = list(Parameters._fields)
PARAMETER_HEADINGS = {"message_bytes": "Bytes", "ad_bytes": "AD bytes"}
_PARAMETER_WORDS = {"message_bytes": "of {} bytes", "ad_bytes": "with {} of associated data"}


def in_words(operation: str, parameters: Mapping[str, object]) -> str:
    """As in "encrypt of 16 bytes with 0 of associated data"."""
    phrases = [_PARAMETER_WORDS[name].format(value) for name, value in parameters.items()]
    return " ".join([operation, *phrases])


class Case(NamedTuple):
    operation: str
    parameters: Parameters = Parameters()

    def __str__(self) -> str:
        return "-".join([self.operation, *map(str, self.parameters)])

    @classmethod
    def parse(cls, text: str) -> Self:
        operation, *values = text.split("-")
        if len(values) != len(PARAMETERS):
            raise ValueError(f"it should be an operation and {len(PARAMETERS)} numbers")
        return cls(operation, Parameters(*map(int, values)))

    @property
    def cells(self) -> dict[str, str | int]:
        """By the columns of a table."""
        return {"operation": self.operation, **self.parameters._asdict()}


CASE_COLUMNS = ["operation", *PARAMETERS]


KEY_COLUMNS = [*Build._fields, *CASE_COLUMNS, "bench"]
# Figures are comparable only between rows that agree in these.
GROUP_COLUMNS = ["target", "kind", *CASE_COLUMNS, "bench"]
HOST_COLUMNS = ["ns_per_byte", "spread_percent", "machine"]  # only the native bench adds these
