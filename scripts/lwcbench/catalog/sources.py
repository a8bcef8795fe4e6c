"""The algorithms and their implementations, from firmware/ and from a study's `sources`."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from lwcbench import kinds
from lwcbench.catalog import directives, folders
from lwcbench.catalog.algorithm import Algorithm
from lwcbench.catalog.datafiles import AlgorithmFile, ImplementationFile, SourceEntry
from lwcbench.catalog.foreign import archives, boundary, layouts
from lwcbench.catalog.foreign.boundary import Boundary
from lwcbench.catalog.foreign.layouts import Place
from lwcbench.catalog.implementation import CHECKSUM_FILE, Implementation, boundary_for, data_in
from lwcbench.errors import Problem
from lwcbench.model import FIRMWARE
from lwcbench.model.validation import load, unknown


def _name(text: str) -> str:
    return re.sub(r"[^\w.+-]", "-", text)


def loosely(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


class _Catalog:
    def __init__(self) -> None:
        self.algorithms: dict[str, Algorithm] = {}
        self._by_alias: dict[tuple[str, str], Algorithm] = {}
        self._by_folder_name: dict[tuple[str, str], Algorithm] = {}

    def _join(self, kind: str, title: str, place: Place) -> Algorithm:
        """The algorithm that has this name or lists it as an alias, or else a new one."""
        if known := self._by_alias.get((kind, _name(title).lower())):
            return known
        data = AlgorithmFile(title=title)
        if place.home and (path := place.home / "algorithm.yaml").exists():
            data = load(AlgorithmFile, place.boundary.require(path) if place.boundary else path)
        algorithm = self.algorithms[f"{kind}/{_name(title)}"] = Algorithm(kind, _name(title), data)
        for name in [algorithm.name, *data.aliases]:
            self._by_alias.setdefault((kind, name.lower()), algorithm)
        if data.vectors:
            for name in [algorithm.name, *data.aliases, *data.folder_names]:
                self._by_folder_name.setdefault((kind, loosely(name)), algorithm)
        return algorithm

    def _of_tree(self, kind: str, place: Place, home: Path) -> Algorithm:
        """SUPERCOP has some of our names for a variant with other sizes, such as a longer key."""
        known = self._join(kind, home.name, place)
        if known.data.vectors and (home / CHECKSUM_FILE).is_file():
            stated = directives.sizes_in(map(directives.text_of, home.rglob("api.h")))
            if any(stated.get(macro, size) != size for macro, size in known.sizes.items()):
                return self._join(kind, f"{home.name}-supercop", place)
        return known

    def _is_named(self, folder_name: str) -> bool:
        return any((kind, loosely(folder_name)) in self._by_folder_name for kind in kinds.NAMES)

    def _asked_for(self, name: str, of_kinds: list[str]) -> Algorithm:
        """The algorithm that the key `algorithm` names, if possible one of these kinds."""
        kind, _, bare = name.lower().rpartition("/")
        candidates = [kind] if kind else [*of_kinds, *kinds.NAMES]
        found = [a for k in candidates if (a := self._by_folder_name.get((k, loosely(bare))))]
        if not found:
            built_in = (a.name for a in self.algorithms.values() if a.data.vectors)
            raise Problem(unknown("algorithm", name, built_in))
        return min(found, key=lambda a: (a.kind not in of_kinds, a.name.lower() != bare))

    def _algorithms_at(self, place: Place, settings: ImplementationFile) -> list[Algorithm]:
        of_kinds = place.kinds
        if settings.call and not place.home:
            of_kinds = kinds.that(lambda kind: kind.can_be_called_by(settings.statements))
        if settings.buffers and of_kinds != kinds.that(lambda kind: not kind.size_fields):
            raise Problem(f"{place.folder}: named buffers are for a `call` (--call) of `run`")
        if settings.algorithm:
            return [self._asked_for(settings.algorithm, of_kinds)]
        if place.home:
            return [self._of_tree(kind, place, place.home) for kind in of_kinds]
        if not of_kinds and settings.call:
            raise Problem(
                f"{place.folder}: `call` (--call) has {', '.join(settings.call)}, but it needs all "
                f"the operations of one kind ({kinds.operations_by_kind()})"
            )
        if not of_kinds:
            raise Problem(f"{place.folder}: {kinds.how_to_call()}")
        title = place.title
        named = {kind: self._by_folder_name.get((kind, loosely(title))) for kind in of_kinds}
        return [known or self._join(kind, title, place) for kind, known in named.items()]

    def add(self, label: str, place: Place, given: ImplementationFile | None = None) -> None:
        settings, readable = given or ImplementationFile(), place.boundary
        if readable:
            readable = boundary_for(place.folder, readable, settings)
        settings = data_in(place.folder, readable).overlaid(settings)
        for algorithm in self._algorithms_at(place._replace(boundary=readable), settings):
            name = _unused_name(label, place, algorithm)
            where = place.home, place.only, place.apart
            found = Implementation(name, place.folder, bool(label), *where, given, readable)
            algorithm.implementations[name] = found
            # The reference runs on this computer, so it never comes from a source.
            if not label and place.folder.name == "ref" and algorithm.data.vectors:
                algorithm.reference = found

    def _named_in(self, kind: str, folder_name: str) -> Algorithm | None:
        """The built-in algorithm that the name starts with, as Ascon-AEAD128_vref does."""
        words = re.findall(r"[^\W_]+", folder_name.lower())
        starts = ("".join(words[:count]) for count in range(len(words), 0, -1))
        return next(filter(None, (self._by_folder_name.get((kind, s)) for s in starts)), None)

    def _named_by(self, kind: str, place: Place, source: Path) -> Algorithm | None:
        """In a tree only the algorithm's folder counts, and elsewhere the innermost that tells."""
        if place.home:
            return self._by_folder_name.get((kind, loosely(place.home.name)))
        inside = place.folder.is_relative_to(source)
        names = place.folder.relative_to(source).parts if inside else [place.folder.name]
        return next(filter(None, (self._named_in(kind, name) for name in reversed(names))), None)

    def _of_the_algorithm(self, places: list[Place], name: str, source: Path) -> list[Place]:
        """Of a collection, the folders that are named after this algorithm, or else those that
        are named after no other."""
        wanted = self._asked_for(name, [kind for place in places for kind in place.kinds])
        of_its_kind = [place for place in places if wanted.kind in place.kinds]
        named = [(place, self._named_by(wanted.kind, place, source)) for place in of_its_kind]
        if its_own := [place for place, algorithm in named if algorithm is wanted]:
            return its_own
        if len({place.home or place.folder for place in of_its_kind}) <= 1:
            return of_its_kind
        if unnamed := [place for place, algorithm in named if algorithm is None]:
            return unnamed
        others = ", ".join(sorted({algorithm.name for _, algorithm in named if algorithm}))
        raise Problem(f"{source} has no folder of {wanted.name}; it has {others}")

    def places(self, source: Path, entry: SourceEntry, readable: Boundary) -> list[Place]:
        if archives.is_archive(source):
            unpacked = archives.unpacked(readable.require(source))
            return self.places(_without_wrapping(unpacked), entry, Boundary.of([unpacked]))
        if source.is_file() or entry.call:
            return [layouts.as_one(source)._replace(boundary=readable)]
        found = layouts.in_tree(source) or layouts.plain(source, entry, readable, self._is_named)
        found = [
            place._replace(boundary=readable)
            for place in found
            if not folders.matches(place.folder.relative_to(source), entry.exclude)
        ]
        if not any(source in (place.folder, place.home) for place in found):
            unnamed = entry.model_copy(update={"algorithm": None})
            for archive in filter(archives.is_archive, sorted(source.glob("[!.]*"))):
                found += self.places(archive, unnamed, boundary_for(source, readable, entry))
        if entry.algorithm:
            found = self._of_the_algorithm(found, entry.algorithm, source)
            return found or [layouts.as_one(source)._replace(boundary=readable)]
        return found


def _without_wrapping(folder: Path) -> Path:
    """Most archives hold a single folder."""
    entries = [entry for entry in folder.glob("[!.]*") if entry.name != "__MACOSX"]
    return entries[0] if len(entries) == 1 and entries[0].is_dir() else folder


def _named(places: list[Place], entry: SourceEntry) -> list[Place]:
    if len(places) > 1:
        raise Problem(
            f"`name` (--name) is for one implementation, but {entry.path} holds {len(places)}, "
            "which are named after their own folders"
        )
    return [places[0]._replace(name=entry.name)]


def _unused_name(label: str, place: Place, algorithm: Algorithm) -> str:
    """`label.folder`. If another folder has that name, the first part of its path that differs
    is added, and then a number."""
    own = place.title
    if place.home and not place.name:
        own = "-".join(place.folder.relative_to(place.home).parts)
    name = f"{label}.{_name(own)}" if label else _name(own)
    if twin := algorithm.implementations.get(name):
        differing = [part for part in place.folder.parts if part not in twin.folder.parts]
        name = _name("-".join([name, *differing[:1]]))
    candidate, number = name, 1
    while candidate in algorithm.implementations:
        number += 1
        candidate = f"{name}-{number}"
    return candidate


def algorithms(sources: Mapping[str, str | SourceEntry] | None = None) -> dict[str, Algorithm]:
    """Our algorithms and those of `sources`, each under its `kind/name`."""
    catalog = _Catalog()
    for kind_folder in sorted(FIRMWARE.glob("crypto_*")):
        for home in folders.subfolders(kind_folder):
            for folder in folders.subfolders(home):
                catalog.add("", Place(folder, kinds.KINDS_BY_FOLDER[kind_folder.name], home))

    for label, value in (sources or {}).items():
        entry = SourceEntry(path=value) if isinstance(value, str) else value
        source = Path(os.path.abspath(Path(entry.path).expanduser()))
        if not source.exists():
            raise Problem(f"there is no folder or file {entry.path}")
        places = catalog.places(source, entry, boundary.around(source))
        if not places:
            raise Problem(
                f"{entry.path} has no <kind>/<algorithm>/<implementation>/ below it, where <kind> "
                f"is one of {', '.join(kinds.KINDS_BY_FOLDER)}; and {kinds.how_to_call()}"
            )
        if entry.name:
            places = _named(places, entry)
        # A folder of one kind keeps the plain name before one that offers two kinds.
        for place in sorted(places, key=lambda place: bool(place.home) and len(place.kinds) > 1):
            catalog.add(label, place, entry)
    return catalog.algorithms
