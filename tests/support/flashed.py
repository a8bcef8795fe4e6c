"""Running the content of a virtual chip's flash in one of our engines."""

from intelhex import IntelHex

from lwcbench.bench.devices.engine import Engine


def engine_for(flash, program, target, builds):
    """An engine needs the symbols too, so this finds the very same image below `builds`."""
    for file in builds.rglob("firmware.hex"):
        if file.stat().st_size and flash.startswith(IntelHex(str(file)).tobinstr()):
            return Engine(program, target, file, file.with_suffix(".sym"))
    return None
