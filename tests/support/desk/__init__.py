"""A desk with virtual Arduinos and an INA219 on it, for the real pyserial, avrdude and bossac.

Each board is a pseudo-terminal. That has no DTR, so a change of DTR is a line in a named pipe:
`install` makes pyserial write it, and dtr.c the other programs. What lies on the desk is in its
folder, where every process can see it.
"""

import json
import os
import time
from pathlib import Path

from serial.tools.list_ports_common import ListPortInfo

from lwcbench.bench.protocol.simpleserial import request
from lwcbench.model.paths import ROOT
from tests.support.desk.ina219 import Bus

HERE = Path(__file__).parent


class Desk:
    def __init__(self, folder):
        self.folder, self.last_command = folder, None

    def ports(self):
        found = []
        for file in self.folder.glob("*.usb"):
            port = ListPortInfo(f"/dev/pts/{file.stem}", skip_link_detection=True)
            port.vid, port.pid = (int(part, 16) for part in file.read_text().split(":"))
            port.serial_number = f"SN{port.pid}"
            found.append(port)
        return found

    def set_sensor(self, **facts):
        (self.folder / "ina219.json").write_text(json.dumps(facts))

    def hold_after(self, name):
        """Once a study has written this file, it waits until its board is unplugged."""
        for board in self.folder.glob("*.usb"):
            board.with_suffix(".hold").write_text(name)

    def _is_held(self):
        holds = (file for file in self.folder.glob("*.hold") if file.with_suffix(".usb").exists())
        return any(any(Path("results").rglob(file.read_text())) for file in holds)

    def install(self, patch):
        """`patch` takes a dotted name and its new value."""

        def tell_dtr(line):
            pipe = self.folder / f"{Path(line.port).name}.dtr"
            if not pipe.exists():
                raise OSError(5, "Input/output error")
            pipe.write_text(f"{int(line.dtr)} {line.baudrate}\n")

        def overhear(command, *rest):
            self.last_command = command
            while self._is_held():
                time.sleep(0.01)
            return request(command, *rest)

        def bus(number):
            return Bus(self.folder / "ina219.json", number, lambda: self.last_command)

        patch("lwcbench.bench.protocol.simpleserial.request", overhear)
        patch("serial.tools.list_ports.comports", self.ports)
        patch("serial.Serial._update_dtr_state", tell_dtr)
        patch("smbus2.SMBus", bus)

    def environment(self, dtr_library):
        path = os.pathsep.join(map(str, [HERE / "site", ROOT, ROOT / "scripts"]))
        return {"DESK": str(self.folder), "LD_PRELOAD": str(dtr_library), "PYTHONPATH": path}
