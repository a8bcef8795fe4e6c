"""A bench: a device, and the instrument that observes it if there is one."""

import importlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from lwcbench.bench.devices.device import Device
from lwcbench.bench.instruments.instrument import Instrument
from lwcbench.model.image import Image
from lwcbench.model.records import Plan, Settings
from lwcbench.model.terms import EnergySource
from lwcbench.model.wiring import Wiring


@dataclass(frozen=True)
class Bench:
    device: Device
    instrument: Instrument | None

    def set_up(self, plan: Plan) -> Settings:
        if self.instrument:
            return self.instrument.set_up(plan)
        return self.device.settings(EnergySource.DATASHEET)


@contextmanager
def connect(wiring: Wiring, image: Image) -> Iterator[Bench]:
    """Open the bench. Only the modules that it names are imported, so that a result depends on
    the code of its own bench alone."""
    with ExitStack() as cleanup:
        module = importlib.import_module(f"lwcbench.bench.devices.{wiring.device}")
        device, instrument = module.DEVICE(wiring, image, cleanup), None
        if wiring.instrument:
            module = importlib.import_module(f"lwcbench.bench.instruments.{wiring.instrument}")
            instrument = module.INSTRUMENT(device)
        yield Bench(device, instrument)
