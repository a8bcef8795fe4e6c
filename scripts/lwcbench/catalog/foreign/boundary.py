"""The folders that a source may read. Its files come from a stranger, and yours are none of its
business."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from lwcbench import kinds
from lwcbench.errors import Problem

_NAMES_A_PATH = re.compile(r"-(?:I|isystem|iquote|idirafter|include|imacros)(.*)", re.DOTALL)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


@dataclass(frozen=True)
class Boundary:
    folders: tuple[Path, ...]

    @classmethod
    def of(cls, folders: Iterable[Path]) -> "Boundary":
        return cls(tuple(dict.fromkeys(map(_real, folders))))

    def widened(self, folders: Iterable[Path]) -> "Boundary":
        return Boundary.of([*self.folders, *folders])

    def holds(self, file: Path) -> bool:
        """A link counts where it leads. Hidden files, such as .git/config and .env, are out."""
        real = _real(file)
        inside = (real.relative_to(f) for f in self.folders if real.is_relative_to(f))
        return any(not any(part.startswith(".") for part in path.parts) for path in inside)

    def require(self, file: Path) -> Path:
        if not self.holds(file):
            raise Problem(refusal(f"{file} leads to", file))
        return file


def refusal(subject: str, file: Path) -> str:
    return (
        f"{subject} {_real(file)}, which is outside the source or hidden; if you trust the code, "
        "name that folder with -I (in a config: `flags`)"
    )


def around(source: Path) -> Boundary:
    """The source, its repository and its tree of algorithms, unless that is your whole home."""
    folder = _real(source if source.is_dir() else source.parent)
    upwards = [folder, *folder.parents]
    repository = [each for each in upwards if (each / ".git").exists()][:1]
    of_a_kind = [each for each in upwards if each.name in kinds.KINDS_BY_FOLDER][:1]
    wider = [*repository, *of_a_kind, *(each.parent for each in of_a_kind)]
    home = _real(Path.home())
    return Boundary.of([folder, source, *(f for f in wider if not home.is_relative_to(f))])


def named_by(flags: Iterable[str], start: Path) -> Iterator[Path]:
    """The folders and files that these flags name, with or without a space after the option."""
    words = iter(flags)
    for word in words:
        if found := _NAMES_A_PATH.fullmatch(word):
            yield start / (found[1] or next(words, ""))
