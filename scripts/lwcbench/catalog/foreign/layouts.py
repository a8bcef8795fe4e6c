"""Finding implementations in folders as their owners keep them.

A tree has folders <kind>/<algorithm>/<implementation>, as NIST and SUPERCOP do. A plain folder is
any other that defines an entry point, or whose settings say how to call it.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from lwcbench import kinds
from lwcbench.catalog import directives, folders
from lwcbench.catalog.datafiles import ImplementationFile
from lwcbench.catalog.foreign.boundary import Boundary
from lwcbench.catalog.implementation import DATA_FILE, boundary_for, data_in

# In a plain folder, these hold no code of the library itself.
SIDE_FOLDERS = {"test", "tests", "example", "examples", "extras", "doc", "docs", "bench", "fuzz"}


class Place(NamedTuple):
    """Where one implementation is."""

    folder: Path
    kinds: list[str]  # empty if only its settings can tell
    home: Path | None = None  # its algorithm's folder in a tree
    only: Path | None = None
    apart: tuple[Path, ...] = ()
    name: str | None = None  # if the user has given it one
    boundary: Boundary | None = None  # of its source

    @property
    def title(self) -> str:
        return self.name or (self.only.stem if self.only else self.folder.name)


def _is_whole(folder: Path) -> bool:
    """Whether the folder has both sources and the sign of an implementation."""
    signs = ["api.h", DATA_FILE, *(kinds.named(name).wrapper_pattern for name in kinds.NAMES)]
    return any(any(folder.glob(sign)) for sign in signs) and bool(folders.sources_in(folder))


def _below(folder: Path, others: list[Path]) -> tuple[Path, ...]:
    return tuple(other for other in others if other != folder and other.is_relative_to(folder))


def _of_algorithm(home: Path, of_kinds: list[str]) -> Iterator[Place]:
    """Each subfolder is one implementation, unless it has several whole ones below it."""
    for sub in folders.subfolders(home):
        nested = list(filter(_is_whole, folders.walk(sub)))
        if len(nested) > 1:
            yield from (Place(f, of_kinds, home, apart=_below(f, nested)) for f in nested)
        else:
            yield Place(sub, of_kinds, home)


def _is_kind_folder(folder: Path) -> bool:
    return folder.name in kinds.KINDS_BY_FOLDER


def in_tree(source: Path) -> list[Place]:
    """The source may hold kinds' folders, or be one, or lie within one."""
    homes = [
        home
        for folder in folders.walk(source, stop_at=_is_kind_folder)
        if _is_kind_folder(folder)
        for home in folders.subfolders(folder)
    ]
    homes = homes or [f for f in [source, *source.parents] if _is_kind_folder(f.parent)][:1]
    places = (p for h in homes for p in _of_algorithm(h, kinds.KINDS_BY_FOLDER[h.parent.name]))
    return [place for place in places if place.folder.is_relative_to(source)]


def _kinds_defined(sources: list[Path]) -> list[str]:
    texts = [directives.text_of(source) for source in sources]

    def is_defined(kind: kinds.Kind) -> bool:
        wrapped = any(source.match(kind.wrapper_pattern) for source in sources)
        return wrapped or any(directives.defines(t, name) for t in texts for name in kind.signs)

    return kinds.that(is_defined)


def _kinds_stated(folder: Path) -> list[str]:
    """By its api.h, for code whose entry point comes from a macro or from a header."""
    api = folder / "api.h"
    text = directives.text_of(api) if api.is_file() and _is_whole(folder) else ""
    return kinds.that(lambda kind: kind.is_stated_by(text))


def _kinds_compiled(libraries: list[Path]) -> list[str]:
    """By the names that they hold."""
    contents = [library.read_bytes() for library in libraries]

    def is_named(kind: kinds.Kind) -> bool:
        return any(f"{name}\0".encode() in each for each in contents for name in kind.signs)

    return kinds.that(is_named)


def _without_helpers(names: list[str], folder: Path) -> list[str]:
    """Public-key code often has a hash inside, and its api.h has the macro of a digest."""
    api, with_keys = folder / "api.h", [name for name in names if kinds.named(name).has_key_pairs]
    if with_keys and api.is_file() and "PUBLICKEYBYTES" in directives.text_of(api):
        return with_keys
    return names


def _side_folders(root: Path) -> tuple[Path, ...]:
    return tuple(f for f in folders.walk(root) if f != root and f.name.lower() in SIDE_FOLDERS)


def as_one(source: Path) -> Place:
    """A file, or a whole folder, as one implementation."""
    if source.is_file():
        read = _kinds_compiled if source.suffix in folders.LIBRARY_SUFFIXES else _kinds_defined
        return Place(source.parent, _without_helpers(read([source]), source.parent), only=source)
    return Place(source, [], apart=_side_folders(source))


def _with_entry_points(
    source: Path, given: ImplementationFile, boundary: Boundary
) -> dict[Path, list[str]]:
    """The folders that have an entry point, with its kinds. Compiled code is the last resort."""
    side = _side_folders(source)

    def is_left_out(path: Path) -> bool:
        return path in side or folders.matches(path.relative_to(source), given.exclude)

    found = {}
    for folder in folders.walk(source, stop_at=is_left_out):
        if not is_left_out(folder):
            defined = _kinds_defined([s for s in folders.sources_in(folder) if not is_left_out(s)])
            if defined or data_in(folder, boundary_for(folder, boundary, given)).call:
                found[folder] = _without_helpers(defined, folder)
            elif stated := _kinds_stated(folder):
                found[folder] = _without_helpers(stated, folder)
    if found:
        return found
    files = folders.files_below(source, skip=is_left_out)
    compiled = _kinds_compiled([file for file in files if file.suffix in folders.LIBRARY_SUFFIXES])
    return {source: _without_helpers(compiled, source)} if compiled else {}


def plain(
    source: Path, given: ImplementationFile, boundary: Boundary, is_named: Callable[[str], bool]
) -> list[Place]:
    """Each implementation is the largest folder around its entry point that holds no other's.

    It ends sooner at a folder that has a data file, or whose name is an algorithm's.
    """
    found = _with_entry_points(source, given, boundary)
    # A second entry point in a subfolder is a mistake, unless that folder is whole by itself.
    starts = [f for f in found if _is_whole(f) or found.keys().isdisjoint(f.parents)]
    roots = {}
    for start in starts:
        root = start
        while root != source and not is_named(root.name) and not (root / DATA_FILE).exists():
            if any(other != start and other.is_relative_to(root.parent) for other in starts):
                break
            root = root.parent
        roots[root] = found[start]
    return [
        Place(root, of_kinds, apart=(*_below(root, list(roots)), *_side_folders(root)))
        for root, of_kinds in roots.items()
    ]
