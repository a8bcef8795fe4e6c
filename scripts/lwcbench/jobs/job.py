"""A job: one stage, its request, and the files that it takes and makes."""

from pathlib import Path

from pydantic import SerializeAsAny, ValidationInfo, field_validator

from lwcbench.jobs.stages import STAGES
from lwcbench.model import Finding, Record, result_paths


class Circumstances(Record):
    """What a job heeds, although a change of it must not measure again.

    The metrics enforce `strict` and `tolerate` on whatever is stored.
    """

    strict: bool = False
    tolerate: list[Finding] = []
    port: str | None = None
    threads: int = 1


class Job(Record):
    stage: str
    request: SerializeAsAny[Record]
    inputs: list[Path] = []  # other jobs' outputs, whose content counts
    needs: list[Path] = []  # and those that must only be there
    sources: list[Path] = []  # the files that no job makes
    vector_folders: list[Path] = []  # in which a new vector file would count
    outputs: list[Path] = []
    outdated: list[Path] = []  # what it makes obsolete, and removes
    log: Path
    root: Path  # the folder results/ that has its outputs
    earlier: list[Path] = []  # the stamps of the jobs behind its inputs
    circumstances: Circumstances = Circumstances()

    @field_validator("request", mode="before")
    @classmethod
    def _of_its_stage(cls, request: object, info: ValidationInfo) -> Record:
        return STAGES[info.data["stage"]].request.model_validate(request)

    @property
    def stamp(self) -> Path:
        return result_paths.stamp(self.root, self.outputs[0])
