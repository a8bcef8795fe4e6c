"""simavr 1.6, from Debian's packages: the oracle for the core, and the yardstick for its speed."""

import subprocess
from pathlib import Path

from lwcbench import catalog
from lwcbench.build import host
from lwcbench.model.paths import FIRMWARE
from lwcbench.tools import debian
from tests.support import avr

HERE = Path(__file__).parent


def build(source, program):
    root = debian.unpack("simavr", ["libsimavr-dev"])
    (library,) = root.rglob("libsimavr.a")
    host.build([source], program, ["-isystem", str(root / "usr/include"), str(library)])


def build_runner(program):
    build(HERE / "runner.c", program)


def run(runner, device, elf, *requests):
    image = elf.with_suffix(".bin")
    avr.tool("objcopy", "-O", "binary", "-j", ".text", "-j", ".data", elf, image)
    command = [runner, device, image, *(request.hex() for request in requests)]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout


def build_workload(algorithm, device, repeats, folder):
    files = [*algorithm.implementations["ref"].files, HERE / "workload.c"]
    files += catalog.files_below(FIRMWARE / "harness/include")
    includes = [f"-I{file.parent}" for file in files]
    sources = [file for file in files if file.suffix == ".c"]
    return avr.link(folder, device, "-Os", f"-DREPEATS={repeats}", *includes, *sources)
