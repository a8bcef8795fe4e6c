"""A ChipWhisperer-Lite for the real, unpatched package: it stands in for usb1.USBContext alone.

Behind it, our simulator runs whatever was flashed. The flash, the list of faults to inject and a
log of events are files in the rig's folder, so that they outlast a process as a board does.
"""

import json
import os
from collections import Counter
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import usb1

from lwcbench.model.paths import ROOT
from tests.support.virtual_lite.usb import Handle

SERIAL = "50203120374a38503231323039313035"
LITE, HUSKY = 0xACE2, 0xACE5


class Rig:
    def __init__(self, folder):
        self.folder = folder
        self.setup = json.loads((folder / "setup.json").read_text())
        self.seen = Counter()
        self.handles = []

    @classmethod
    def create(cls, folder, simulator):
        folder.mkdir(exist_ok=True)
        setup = {"simulator": str(simulator), "devices": [[LITE, SERIAL]], "faults": {}}
        (folder / "setup.json").write_text(json.dumps(setup))
        return cls(folder)

    @classmethod
    @cache
    def shared(cls, folder):
        return cls(folder)

    def change(self, **setup):
        self.setup |= setup
        self.seen.clear()
        (self.folder / "setup.json").write_text(json.dumps(self.setup))

    def inject(self, **faults):
        """Each is True for always, or the numbers of the occasions on which it strikes, from 1."""
        self.change(faults=faults)

    def strikes(self, fault):
        self.seen[fault] += 1
        when = self.setup["faults"].get(fault, [])
        return when is True or self.seen[fault] in when

    def log(self, event):
        with (self.folder / "events.txt").open("a") as file:
            print(event, file=file)

    def events(self):
        path = self.folder / "events.txt"
        return path.read_text().split() if path.exists() else []

    def environment(self):
        path = [Path(__file__).parent / "site", ROOT, ROOT / "scripts"]
        return {"VIRTUAL_LITE": str(self.folder), "PYTHONPATH": os.pathsep.join(map(str, path))}

    def context(self):
        devices = [Device(self, *device) for device in self.setup["devices"]]
        return SimpleNamespace(
            open=lambda: None, close=lambda: None, getDeviceIterator=lambda skip_on_error: devices
        )


class Device:
    def __init__(self, rig, product, serial):
        self.rig, self.product, self.serial = rig, product, serial

    def getVendorID(self):
        return 0x2B3E

    def getProductID(self):
        return self.product

    def getProduct(self):
        return {LITE: "ChipWhisperer Lite", HUSKY: "ChipWhisperer Husky"}[self.product]

    def getSerialNumber(self):
        if self.rig.strikes("no_permission"):
            raise usb1.USBErrorAccess
        return self.serial

    def getBusNumber(self):
        return 1

    def getDeviceAddress(self):
        return 2

    def open(self):
        if self.rig.strikes("busy"):
            raise usb1.USBErrorBusy
        self.rig.handles.append(Handle(self))
        return self.rig.handles[-1]
