"""The wiring of each bench, from a target's data file."""

from pathlib import Path
from typing import Any

from lwcbench import catalog
from lwcbench.catalog import machine
from lwcbench.model.terms import CycleSource
from lwcbench.model.wiring import (
    ChipWhispererWiring,
    NativeWiring,
    Sensor,
    SerialWiring,
    SimulatorWiring,
)

ENGINE_CYCLES = {"avrsim": CycleSource.EXACT, "emulator": CycleSource.MODELLED}


def _of_the_chip(target: str) -> dict[str, Any]:
    data = catalog.targets()[target]
    return {
        "clock_hz": data.clock_hz,
        "cycles_per_bit": data.cycles_per_bit,
        "registers": catalog.toolchain_file(data.toolchain).registers,
        "flash": data.flash,
    }


def simulator(target: str, engine: Path) -> SimulatorWiring:
    """`engine` is the compiled program that the target's `runner` names."""
    data = catalog.targets()[target]
    return SimulatorWiring(
        **_of_the_chip(target),
        bench="simulator",
        cycle_source=ENGINE_CYCLES[data.runner],
        engine=engine,
        chip=data.device or target,
        has_power_model=data.power_model,
    )


def chipwhisperer(target: str, scope_serial: str | None) -> ChipWhispererWiring:
    board = catalog.targets()[target].board
    assert board, "the study refuses other targets"
    return ChipWhispererWiring(
        **_of_the_chip(target),
        bench="chipwhisperer",
        cycle_source=CycleSource.MEASURED,
        board=board,
        scope_serial=scope_serial,
    )


def serial(target: str, sensor: Sensor | None = None) -> SerialWiring:
    data = catalog.targets()[target]
    assert data.arduino, "the study refuses other targets"
    return SerialWiring(
        **_of_the_chip(target),
        bench="serial",
        cycle_source=CycleSource.MEASURED,
        arduino=data.arduino,
        flash_bytes=data.flash_bytes,
        sensor=sensor,
    )


def native(target: str, sensor: Sensor | None = None) -> NativeWiring:
    family = machine.family()
    assert family, "the study refuses other machines"
    chip = _of_the_chip(target)
    chip["registers"] = machine.FAMILIES[family].registers
    return NativeWiring(
        **chip,
        bench="native",
        cycle_source=CycleSource.TIME_ONLY,
        machine=machine.name(),
        sensor=sensor,
    )
