"""With this folder on PYTHONPATH, every Python process finds the virtual scope on its USB."""

import os
from pathlib import Path

import usb1


def context():
    from tests.support.virtual_lite import Rig

    return Rig.shared(Path(os.environ["VIRTUAL_LITE"])).context()


usb1.USBContext = context
