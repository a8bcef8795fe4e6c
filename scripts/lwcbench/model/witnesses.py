"""The record of a build's second builds."""

from pathlib import Path

from pydantic import Field

from lwcbench.model.record import Record
from lwcbench.model.wiring import SimulatorWiring


class Witness(Record):
    """A second build that has passed whatever vectors there are."""

    title: str  # as a message names it
    folder: Path  # from that of the record
    image_sha256: str | None
    wiring: SimulatorWiring
    is_decisive: bool  # one with shorter words can agree, but its dissent is more likely its fault


class SecondBuilds(Record):
    """It is stored as second-builds.json."""

    witnesses: list[Witness] = Field(default_factory=list)
    sizes: dict[str, int] = Field(default_factory=dict)  # if nothing states them
