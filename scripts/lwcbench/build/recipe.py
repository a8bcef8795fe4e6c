"""All that goes into an image: its files and the compiler's flags."""

from pathlib import Path

from lwcbench.catalog.kinds import Wrapper
from lwcbench.model.records import Record

WARNINGS = ["-Wall", "-Wextra", "-Werror"]
SECTION_FLAGS = ["-ffunction-sections", "-fdata-sections"]
OWN_FLAGS = ["-std=c11", "-fno-common", *WARNINGS]
FOREIGN_FLAGS = ["-std=gnu11", "-fcommon"]
# The harness is the same whatever the optimization under test. It makes no tail calls, because
# what is left of an adapter's frame after one would look like the implementation's.
HARNESS_FLAGS = ["-Os", "-fno-optimize-sibling-calls", *SECTION_FLAGS, *OWN_FLAGS]


class HarnessRecipe(Record):
    """The part of the firmware that all builds for one target share."""

    target_flags: list[str]
    core: list[Path]  # the sources that know no chip
    hal: list[Path]  # the target's sources
    build_id: Path
    folders: list[Path]  # of the headers

    @property
    def flags(self) -> list[str]:
        includes = [f"-iquote{folder.absolute()}" for folder in self.folders]
        return [*self.target_flags, *HARNESS_FLAGS, *includes]


class Recipe(Record):
    harness: HarnessRecipe
    adapter: Path
    interface: Path  # the folder of the headers that we supply to an implementation

    link_flags: list[str]
    linker_scripts: list[Path]
    flash_bytes: int
    ram_bytes: int

    sources: list[Path]
    folders: list[Path]  # of the implementation's headers, with its own folder first
    optimization: str
    foreign: bool
    entry_points: list[str]
    wrapper: Wrapper | None
    state_bytes: int  # of a permutation that is to be measured too, or 0

    @property
    def target_flags(self) -> list[str]:
        return self.harness.target_flags

    @property
    def flags(self) -> list[str]:
        """The flags for the implementation's sources."""
        language = FOREIGN_FLAGS if self.foreign else OWN_FLAGS
        return [*self.target_flags, f"-{self.optimization}", *SECTION_FLAGS, *language]
