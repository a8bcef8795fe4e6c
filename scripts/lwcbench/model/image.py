"""A compiled build: its record, and the files in its folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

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

    @property
    def elf_file(self) -> Path:
        return self.folder / "firmware.elf"

    @property
    def symbols_file(self) -> Path:
        return self.folder / "firmware.sym"
