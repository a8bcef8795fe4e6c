"""A bench: a device, and the instrument that observes it if there is one."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from lwcbench.bench.devices.arduino import Arduino
from lwcbench.bench.devices.chipwhisperer import ChipWhisperer
from lwcbench.bench.devices.device import Device
from lwcbench.bench.devices.native import Native
from lwcbench.bench.devices.simulated import Simulated
from lwcbench.bench.instruments.instrument import Instrument
from lwcbench.bench.instruments.lite_scope import LiteScope
from lwcbench.bench.instruments.power_meter import PowerMeter
from lwcbench.bench.instruments.simulated_scope import SimulatedScope
from lwcbench.model import EnergySource, Image, Plan, Settings, Wiring
from lwcbench.model import wiring as variants


class Bench(NamedTuple):
    device: Device
    instrument: Instrument | None

    def set_up(self, plan: Plan) -> Settings:
        if self.instrument:
            return self.instrument.set_up(plan)
        return self.device.settings(EnergySource.DATASHEET)


def _open(wiring: Wiring, image: Image, cleanup: ExitStack) -> Bench:
    match wiring:
        case variants.SimulatorWiring():
            chip = Simulated(wiring, image, cleanup)
            return Bench(chip, SimulatedScope(chip) if wiring.has_power_model else None)
        case variants.ChipWhispererWiring():
            target = ChipWhisperer(wiring, image, cleanup)
            return Bench(target, LiteScope(target))
        case variants.SerialWiring():
            device: Device = Arduino(wiring, image, cleanup)
        case variants.NativeWiring():
            device = Native(wiring, image, cleanup)
    return Bench(device, PowerMeter(device, wiring.sensor) if wiring.sensor else None)


@contextmanager
def connect(wiring: Wiring, image: Image) -> Iterator[Bench]:
    with ExitStack() as cleanup:
        yield _open(wiring, image, cleanup)
