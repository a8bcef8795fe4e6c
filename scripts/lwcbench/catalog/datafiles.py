"""The data files of toolchains, targets, algorithms and implementations.

docs/extending.md describes them.
"""

from typing import Annotated, Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from lwcbench.model.validation import Schema

Hex = Annotated[str, Field(pattern=r"^([0-9A-Fa-f]{2})*$")]


class ToolchainFile(Schema):
    prefix: str
    debian: list[str]
    unused: list[str] = Field(default_factory=list)
    oldest: int = 0
    install: dict[str, str]


class Board(Schema):
    programmer: str
    signature: Hex


class TargetFile(Schema):
    title: str
    toolchain: str
    runner: Literal["avrsim", "emulator"] = "avrsim"  # the engine that simulates it
    device: str | None = None  # the engine's name for the chip, if it is not the folder's
    hal: list[str] = Field(default_factory=list)  # other folders under targets/ that it uses
    flags: list[str]
    link_flags: list[str] = Field(default_factory=list)  # after the others
    architectures: list[str]
    flash_bytes: PositiveInt
    ram_bytes: PositiveInt
    clock_hz: PositiveInt
    cycles_per_bit: PositiveInt = 1
    supply_volts: PositiveFloat
    supply_current_ma: PositiveFloat | None = None  # without it, there is no energy
    board: Board | None = None  # how a ChipWhisperer programs it, if it fits one
    power_model: bool = False  # whether the simulator can give a power trace of it

    @model_validator(mode="before")
    @classmethod
    def _follow_board(cls, data: Any) -> Any:
        """Files of release 0.1.0 lack `power_model`. There, a chip with a board had the model."""
        if isinstance(data, dict):
            return {"power_model": bool(data.get("board")), **data}
        return data


class Vectors(Schema):
    source: str
    sha256: Hex | None = None  # of the official file
    published: Annotated[list[dict[str, Hex]], Field(min_length=1)]


class Permutation(Schema):
    source: str
    before: Hex
    after: Hex


class AlgorithmFile(Schema):
    title: str
    colour: Annotated[str, Field(pattern=r"^#[0-9A-Fa-f]{6}$")] | None = None
    note: str | None = None  # shown wherever the algorithm is compared with others
    aliases: list[str] = Field(default_factory=list)
    structure: dict[str, str | int] = Field(default_factory=dict)
    vectors: Vectors | None = None
    permutation: Permutation | None = None


class ImplementationFile(Schema):
    files_of: str | None = None  # a folder beside this one, whose files it shares
    primitives: list[str] = Field(default_factory=list)
    architectures: list[str] = Field(default_factory=list)
