"""One implementation of an algorithm: a folder of code."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lwcbench.catalog.datafiles import ImplementationFile, TargetFile
from lwcbench.catalog.folders import code_among, files_below, subfolders
from lwcbench.catalog.kinds import PERMUTE_FILE
from lwcbench.model.errors import Problem
from lwcbench.model.paths import FIRMWARE
from lwcbench.model.validation import load, unknown

ARCHITECTURE_MARKER = "lwc_arch_"


@dataclass(frozen=True)
class Implementation:
    name: str
    folder: Path
    foreign: bool = False  # whether it comes from `sources`

    @cached_property
    def data(self) -> ImplementationFile:
        path = self.folder / "implementation.yaml"
        return load(ImplementationFile, path) if path.exists() else ImplementationFile()

    @cached_property
    def files(self) -> list[Path]:
        """The folder's own code, and then that of the folders that its data file names."""
        primitives = {folder.name: folder for folder in subfolders(FIRMWARE / "primitives")}
        for name in self.data.primitives:
            if name not in primitives:
                raise Problem(f"{self.folder}: {unknown('primitive', name, primitives)}")
        folders = [self.folder]
        if self.data.files_of:
            folders.append(self.folder.parent / self.data.files_of)
        folders += [primitives[name] for name in self.data.primitives]
        return code_among([file for folder in folders for file in files_below(folder)])

    @cached_property
    def architectures(self) -> set[str]:
        """The architectures that our data file, SUPERCOP's list or NIST's markers name.

        Portable code names none.
        """
        listing = self.folder / "architectures"
        listed = listing.read_text("utf-8-sig", "replace").split() if listing.is_file() else []
        markers = self.folder.glob(f"{ARCHITECTURE_MARKER}*")
        marked = [marker.stem.removeprefix(ARCHITECTURE_MARKER) for marker in markers]
        return {name.lower() for name in [*self.data.architectures, *listed, *marked]}

    @property
    def permutes(self) -> bool:
        return any(file.name == PERMUTE_FILE for file in self.files)

    def runs_on(self, target: TargetFile) -> bool:
        return not self.architectures or not self.architectures.isdisjoint(target.architectures)
