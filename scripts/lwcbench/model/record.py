"""A value that is stored as JSON, and checked when it is read."""

import json
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from lwcbench.errors import Problem
from lwcbench.model.validation import validate


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    def as_json(self) -> dict[str, Any]:
        """The record as its file holds it. A field that was never set is left out."""
        return self.model_dump(mode="json", exclude_unset=True)

    def given(self) -> dict[str, Any]:
        """The fields that were set, with which the next stage starts its own record."""
        return {name: getattr(self, name) for name in self.model_fields_set}

    def replaced(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    def write(self, path: Path) -> None:
        text = json.dumps(self.as_json(), indent=2, ensure_ascii=False)
        path.write_text(text + "\n", encoding="utf-8")

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            stored = json.loads(path.read_bytes())
        except ValueError as error:
            raise Problem(f"{path} is not a whole JSON file: {error}") from None
        return validate(cls, stored, path)
