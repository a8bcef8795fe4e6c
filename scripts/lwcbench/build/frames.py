"""The sizes of stack frames, as the compiler states them in .su files."""

from pathlib import Path

from lwcbench.build import elf
from lwcbench.model.result_paths import ImageFiles


def read(usage: Path) -> list[tuple[str, int]]:
    """Each function and its frame. A line of the file is `where:function<tab>bytes<tab>kind`."""
    lines = usage.read_text(encoding="utf-8", errors="replace").splitlines()
    fields = (line.rsplit("\t", 2) for line in lines)
    return [(where.rpartition(":")[2], int(size)) for where, size, _ in fields]


def largest(folder: Path) -> int:
    """The largest frame among a build's linked functions. Its stack can be no smaller."""
    linked = elf.symbols(ImageFiles(folder).alone_elf)
    every = (frame for usage in folder.glob("objects/*.su") for frame in read(usage))
    return max((size for function, size in every if function in linked), default=0)
