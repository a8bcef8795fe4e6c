"""Choosing the files of a program from the catalog."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from lwcbench import catalog
from lwcbench.build.recipe import HarnessRecipe, Recipe
from lwcbench.catalog import Implementation, kinds
from lwcbench.model.keys import Build
from lwcbench.model.paths import FIRMWARE, ROOT, short

HARNESS = FIRMWARE / "harness"
INTERFACE = HARNESS / "include"
SOURCE_SUFFIXES = {".c", ".S", ".s"}
ENGINE_FOLDERS = {"avrsim": "avr", "emulator": "unicorn"}  # under simulators/


def _short(files: Iterable[Path]) -> list[Path]:
    return [Path(short(file)) for file in files]


def _sources(files: Iterable[Path]) -> list[Path]:
    return _short(file for file in files if file.suffix in SOURCE_SUFFIXES)


def _folders(files: Iterable[Path]) -> list[Path]:
    return _short(dict.fromkeys(file.parent for file in files))


def _adapter(kind: str) -> Path:
    return HARNESS / f"adapters/{kind}.c"


@cache
def _target_files(target: str) -> list[Path]:
    names = [target, *catalog.targets()[target].hal]
    return [file for name in names for file in catalog.files_below(FIRMWARE / "targets" / name)]


def for_harness(target: str) -> HarnessRecipe:
    build_id = HARNESS / "build_id.c"
    return HarnessRecipe(
        target_flags=catalog.targets()[target].flags,
        core=_short(file for file in sorted(HARNESS.glob("*.c")) if file != build_id),
        hal=_sources(_target_files(target)),
        build_id=Path(short(build_id)),
        folders=_folders([build_id, *_target_files(target)]),
    )


def for_target(build: Build, implementation: Implementation, state_bytes: int = 0) -> Recipe:
    target, kind = catalog.targets()[build.target], kinds.named(build.kind)
    files = implementation.files
    if not state_bytes:
        files = [file for file in files if file.name != kinds.PERMUTE_FILE]
    return Recipe(
        harness=for_harness(build.target),
        adapter=Path(short(_adapter(build.kind))),
        interface=Path(short(INTERFACE)),
        link_flags=target.link_flags,
        linker_scripts=_short(file for file in _target_files(build.target) if file.suffix == ".ld"),
        flash_bytes=target.flash_bytes,
        ram_bytes=target.ram_bytes,
        sources=_sources(files),
        folders=_folders(files),
        optimization=build.optimization,
        foreign=implementation.foreign,
        entry_points=list(kind.entry_points),
        wrapper=kind.wrapper,
        state_bytes=state_bytes,
    )


def for_host(kind: str, implementation: Implementation) -> list[Path]:
    """The sources and headers of a program that runs the implementation on the host."""
    ours = [FIRMWARE / "host/main.c", HARNESS / "adapter.h", _adapter(kind)]
    return _short([*implementation.files, *ours, *catalog.files_below(INTERFACE)])


def for_engine(name: str) -> list[Path]:
    """The sources and headers of the engine that a target's `runner` names."""
    folders = [ROOT / "simulators" / folder for folder in (ENGINE_FOLDERS[name], "common")]
    return _short(file for folder in folders for file in catalog.files_below(folder))


def harness_files(target: str) -> list[Path]:
    return [*sorted(HARNESS.glob("*.[ch]")), *_target_files(target)]


def build_files(build: Build, implementation: Implementation) -> list[Path]:
    """The files that compiling a build can read, as far as that is known beforehand."""
    ours = [_adapter(build.kind), *catalog.files_below(INTERFACE), *harness_files(build.target)]
    return [*implementation.files, *ours]
