"""A job: one stage, its request, and the files that it takes and makes."""

from pathlib import Path
from typing import TypedDict

from pydantic import Field, SerializeAsAny, ValidationInfo, field_validator

from lwcbench.jobs.stages import STAGES
from lwcbench.model import result_paths
from lwcbench.model.record import Record
from lwcbench.model.terms import Finding


class Circumstances(Record):
    """What a job heeds, although a change of it must not measure again.

    The metrics enforce `strict` and `tolerate` on whatever is stored.
    """

    strict: bool = False
    tolerate: list[Finding] = Field(default_factory=list)
    port: str | None = None
    threads: int = 1


class Files(TypedDict, total=False):
    """The fields of a job that name its files."""

    inputs: list[Path]
    needs: list[Path]
    sources: list[Path]
    outputs: list[Path]
    outdated: list[Path]


class Job(Record):
    stage: str
    request: SerializeAsAny[Record]
    inputs: list[Path] = Field(default_factory=list)  # other jobs' outputs, whose content counts
    needs: list[Path] = Field(default_factory=list)  # and those that must only be there
    sources: list[Path] = Field(default_factory=list)  # the files that no job makes
    outputs: list[Path] = Field(default_factory=list)
    outdated: list[Path] = Field(default_factory=list)  # what it makes obsolete, and removes
    log: Path
    root: Path  # the folder results/ that has its outputs
    earlier: list[Path] = Field(default_factory=list)  # the stamps of the jobs behind its inputs
    circumstances: Circumstances = Field(default_factory=Circumstances)

    @field_validator("request", mode="before")
    @classmethod
    def _of_its_stage(cls, request: object, info: ValidationInfo) -> Record:
        return STAGES[info.data["stage"]].request.model_validate(request)

    @property
    def stamp(self) -> Path:
        return result_paths.stamp(self.root, self.outputs[0])
