"""Which device and which instrument each `bench` of the config stands for."""

from pathlib import Path

from lwcbench import catalog
from lwcbench.catalog import machine
from lwcbench.model.terms import CycleSource
from lwcbench.model.wiring import Board, Sensor, Wiring

ENGINE_CYCLES = {"avrsim": CycleSource.EXACT, "emulator": CycleSource.MODELLED}


def simulator(target: str, engine: Path) -> Wiring:
    """`engine` is the compiled program that the target's `runner` names."""
    data = catalog.targets()[target]
    return Wiring(
        bench="simulator",
        device="simulated",
        instrument="simulated_scope" if data.power_model else None,
        clock_hz=data.clock_hz,
        cycles_per_bit=data.cycles_per_bit,
        cycle_source=ENGINE_CYCLES[data.runner],
        registers=catalog.toolchain_file(data.toolchain).registers,
        engine=engine,
        chip=data.device or target,
        flash=data.flash,
    )


def chipwhisperer(target: str, scope_serial: str | None) -> Wiring:
    data = catalog.targets()[target]
    assert data.board, "the study refuses other targets"
    return Wiring(
        bench="chipwhisperer",
        device="chipwhisperer",
        instrument="lite_scope",
        clock_hz=data.clock_hz,
        cycles_per_bit=data.cycles_per_bit,
        cycle_source=CycleSource.MEASURED,
        registers=catalog.toolchain_file(data.toolchain).registers,
        board=Board(programmer=data.board.programmer, signature=data.board.signature),
        scope_serial=scope_serial,
    )


def serial(target: str, sensor: Sensor | None = None) -> Wiring:
    data = catalog.targets()[target]
    return Wiring(
        bench="serial",
        device="arduino",
        instrument="power_meter" if sensor else None,
        clock_hz=data.clock_hz,
        cycles_per_bit=data.cycles_per_bit,
        cycle_source=CycleSource.MEASURED,
        registers=catalog.toolchain_file(data.toolchain).registers,
        flash=data.flash,
        arduino=data.arduino,
        sensor=sensor,
    )


def native(target: str, sensor: Sensor | None = None) -> Wiring:
    data, family = catalog.targets()[target], machine.family()
    assert family, "the study refuses other machines"
    return Wiring(
        bench="native",
        device="native",
        instrument="power_meter" if sensor else None,
        clock_hz=data.clock_hz,
        cycles_per_bit=data.cycles_per_bit,
        cycle_source=CycleSource.TIME_ONLY,
        registers=machine.FAMILIES[family].registers,
        machine=machine.name(),
        sensor=sensor,
    )
