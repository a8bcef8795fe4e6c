"""Finding the targets, and the toolchains that they name."""

from functools import cache
from pathlib import Path

from lwcbench.catalog import machine
from lwcbench.catalog.datafiles import TargetFile, ToolchainFile
from lwcbench.model import FIRMWARE
from lwcbench.model.validation import load


def _load(path: Path) -> TargetFile:
    target, family = load(TargetFile, path), machine.family()
    if target.runner == "native" and family:
        target.architectures.extend(machine.FAMILIES[family].architectures)
    return target


@cache
def targets() -> dict[str, TargetFile]:
    paths = sorted(FIRMWARE.glob("targets/*/target.yaml"))
    return {path.parent.name: _load(path) for path in paths}


@cache
def toolchain_file(name: str) -> ToolchainFile:
    return load(ToolchainFile, FIRMWARE / f"toolchains/{name}.yaml")


def toolchain_names() -> list[str]:
    return sorted(path.stem for path in FIRMWARE.glob("toolchains/*.yaml"))
