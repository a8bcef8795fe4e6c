"""The wiring of each bench, from a target's data file."""

from pathlib import Path
from typing import Any

from lwcbench import catalog
from lwcbench.catalog import machine
from lwcbench.model import CycleSource, SimulatorWiring
from lwcbench.model.terms import BenchName
from lwcbench.model.wiring import ChipWhispererWiring, NativeWiring, Sensor, SerialWiring

ENGINE_CYCLES = {"avrsim": CycleSource.EXACT, "emulator": CycleSource.MODELLED}


def _usual(target: str, bench: BenchName, cycle_source: CycleSource) -> dict[str, Any]:
    data = catalog.targets()[target]
    of_the_chip = data.model_dump(include={"clock_hz", "cycles_per_bit", "flash"})
    registers = catalog.toolchain_file(data.toolchain).registers
    return of_the_chip | {"registers": registers, "bench": bench, "cycle_source": cycle_source}


def simulator(target: str, engine: Path) -> SimulatorWiring:
    """`engine` is the compiled program that the target's `runner` names."""
    data = catalog.targets()[target]
    usual = _usual(target, "simulator", ENGINE_CYCLES[data.runner])
    chip = data.device or target
    return SimulatorWiring(**usual, engine=engine, chip=chip, has_power_model=data.power_model)


def chipwhisperer(target: str, scope_serial: str | None) -> ChipWhispererWiring:
    board = catalog.targets()[target].board
    assert board, "the study refuses other targets"
    usual = _usual(target, "chipwhisperer", CycleSource.MEASURED)
    return ChipWhispererWiring(**usual, board=board, scope_serial=scope_serial)


def serial(target: str, sensor: Sensor | None = None) -> SerialWiring:
    data = catalog.targets()[target]
    assert data.arduino, "the study refuses other targets"
    usual = _usual(target, "serial", CycleSource.MEASURED)
    return SerialWiring(**usual, arduino=data.arduino, flash_bytes=data.flash_bytes, sensor=sensor)


def native(target: str, sensor: Sensor | None = None) -> NativeWiring:
    family = machine.family()
    assert family, "the study refuses other machines"
    usual = _usual(target, "native", CycleSource.TIME_ONLY)
    usual["registers"] = machine.FAMILIES[family].registers
    return NativeWiring(**usual, machine=machine.name(), sensor=sensor)
