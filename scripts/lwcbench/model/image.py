"""A compiled build: its record, and the files in its folder."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from lwcbench.errors import Problem
from lwcbench.model.records import Built
from lwcbench.model.result_paths import ImageFiles


@dataclass(frozen=True)
class Image:
    folder: Path
    record: Built

    @classmethod
    def open(cls, folder: Path) -> Self:
        return cls(folder, Built.read(ImageFiles(folder).record))

    @cached_property
    def files(self) -> ImageFiles:
        return ImageFiles(self.folder)

    def whole_hex_file(self) -> Path:
        """For a flashing tool, which may open the file only after it has erased the chip."""
        file = self.files.hex
        if not file.read_bytes().rstrip().endswith(b":00000001FF"):
            raise Problem(f"{file} is not a whole Intel HEX file; delete it and run again")
        return file
