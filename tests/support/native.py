"""The native bench, with or without a cycle counter, whatever this machine has."""

import contextlib
from pathlib import Path

from lwcbench.bench import wirings
from lwcbench.bench.connection import connect
from lwcbench.build import host

HOST = "host"


def build_counter(folder):
    """And two scripts that start a program with it."""
    host.build([Path(__file__).with_name("counter.c")], folder / "counter.so", ["-shared", "-fPIC"])
    for name, variables in [("with", ""), ("without", "NO_COUNTER=1")]:
        launcher = f'#!/bin/sh\n{variables} LD_PRELOAD="{folder}/counter.so" exec "$@"\n'
        (folder / name).write_text(launcher)
        (folder / name).chmod(0o755)


@contextlib.contextmanager
def process(image, sensor=None, **changes):
    with connect(wirings.native(HOST, sensor).model_copy(update=changes), image) as bench:
        bench.device.flash()
        yield bench
