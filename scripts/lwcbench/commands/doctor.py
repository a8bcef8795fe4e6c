"""Checks of the machine and the bench. They change nothing on the target."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from lwcbench import catalog
from lwcbench.devices import lite
from lwcbench.model.errors import Problem
from lwcbench.tools import debian, host
from lwcbench.tools.toolchain import find, identity, named


def _toolchain(name: str) -> str:
    toolchain = named(name)
    if not toolchain.on_path() and not toolchain.in_cache().exists() and debian.available():
        return f"{toolchain.compiler} is not here yet; the first run unpacks Debian's"
    return f"{find(toolchain).identity} at {toolchain.locate()}"


def _report(name: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok    {name:<11}{check()}")
    except Problem as problem:
        print(f"FIX   {name:<11}{problem}")
        return False
    return True


def examine(serial: str | None) -> bool:
    """Print a line per check, and return whether all have passed."""
    target = next(target for target in catalog.targets().values() if target.board)
    board, opened = target.board, []
    assert board

    def check_scope() -> str:
        opened.append(lite.Lite(serial, target.clock_hz, cleanup))
        with opened[0].guarded("counting its clock"):
            rates = f"clock {opened[0].clock_hz:,.0f} Hz, ADC {opened[0].adc_hz():,} Hz"
        return f"firmware {opened[0].firmware}, {rates}, both locked"

    def check_target() -> str:
        opened[0].check_chip(board.programmer, board.signature)
        return f"{target.title}, signature {board.signature}"

    software = [
        _report("C compiler", lambda: identity(Path(host.compiler()))),
        _report("toolchain", partial(_toolchain, target.toolchain)),
    ]
    hardware = {
        "package": lambda: f"chipwhisperer {lite.package().__version__}",
        "USB access": lambda: f"ChipWhisperer-Lite {lite.find(serial)}",
        "scope": check_scope,
        "target": check_target,
    }
    board_ready = True
    with ExitStack() as cleanup:
        for name, check in hardware.items():
            if board_ready:
                board_ready = _report(name, check)
            else:
                print(f"-     {name:<11}not checked")

    ready = {True: "ready", False: "not ready"}
    print(f"\nbench=simulator is {ready[all(software)]}.")
    print(f"bench=chipwhisperer is {ready[all(software) and board_ready]}.")
    return all(software) and board_ready
