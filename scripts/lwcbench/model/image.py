"""A compiled build: its record, and the files in its folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from lwcbench.errors import Problem
from lwcbench.model.records import Built


@dataclass(frozen=True)
class Image:
    folder: Path
    record: Built

    @classmethod
    def open(cls, record: Path) -> Self:
        """The build whose build.json this is."""
        return cls(record.parent, Built.read(record))

    @property
    def hex_file(self) -> Path:
        return self.folder / "firmware.hex"

    def whole_hex_file(self) -> Path:
        """For a flashing tool, which may open the file only after it has erased the chip."""
        if not self.hex_file.read_bytes().rstrip().endswith(b":00000001FF"):
            raise Problem(f"{self.hex_file} is not a whole Intel HEX file; delete it and run again")
        return self.hex_file

    @property
    def elf_file(self) -> Path:
        return self.folder / "firmware.elf"

    @property
    def symbols_file(self) -> Path:
        return self.folder / "firmware.sym"
