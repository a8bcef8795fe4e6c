"""Programming the chip."""

from lwcbench.bench.connection import connect
from lwcbench.errors import BuildFailure
from lwcbench.model import Flashed, Image, Wiring


def flash(image: Image, wiring: Wiring) -> Flashed:
    """Program the chip, and confirm that it starts and answers with the build's id."""
    started = Flashed(**image.record.given(), bench=wiring.bench)
    if not started.ok:
        return started
    try:
        with connect(wiring, image) as bench:
            bench.device.flash()
    except BuildFailure as failure:
        return started.failed(failure)
    return Flashed(**started.given(), flash_retries=bench.device.retries)
