"""The native bench's three architectures. The two that this machine lacks run under QEMU."""

import shutil

import pytest

from lwcbench import catalog, kinds
from lwcbench.bench import wirings
from lwcbench.build import firmware, footprint, recipes
from lwcbench.catalog import machine, vectors
from lwcbench.model.keys import Build
from lwcbench.stages import known_answers
from lwcbench.stages.caller import Caller
from lwcbench.stages.flash import flash
from lwcbench.stages.verify import verify
from tests.support import builds, native, tools
from tests.support.native import HOST

pytestmark = pytest.mark.usefixtures("own_locks")

# Debian's triplet, QEMU, a function's start, instructions that spoil kept registers, and a return.
FAMILIES = {
    "x86-64": (
        "x86_64-linux-gnu", "qemu-x86_64", "", {"rbx": "inc %rbx", "r15": "inc %r15"}, "ret",
    ),
    "AArch64": (
        "aarch64-linux-gnu", "qemu-aarch64", "",
        {"d9": "fmov d9, xzr", "x19": "mov x19, xzr", "x29": "mov x29, xzr"}, "ret",
    ),
    "32-bit ARM": (
        "arm-linux-gnueabihf", "qemu-arm", ".fpu vfp; .type crypto_hash, %function",
        {"r4": "mov r4, #0", "s17": "vmov s17, r0"}, "bx lr",
    ),
}  # fmt: skip
# The last has the instructions of the first Raspberry Pis. Debian's C library needs a later core.
SYSTEMS = [*((name, "") for name in FAMILIES), ("32-bit ARM", "-marm -march=armv6+fp")]


@pytest.fixture(params=SYSTEMS, ids=" ".join)
def system(request, tmp_path, monkeypatch):
    """The family, a function that builds for it, and its wiring."""
    family, flags = request.param
    triplet, qemu = FAMILIES[family][:2]
    engine = None if family == machine.family() else shutil.which(qemu) or "missing"
    if engine == "missing" or not shutil.which(f"{triplet}-gcc"):
        pytest.skip(f"needs {qemu} and {triplet}-gcc")
    gcc = tmp_path / f"{triplet}-gcc"
    gcc.write_text(f'#!/bin/sh\nexec {shutil.which(gcc.name)} {flags} "$@"\n')
    gcc.chmod(0o755)
    for tool in ("ar", "nm", "objcopy", "addr2line"):
        (tmp_path / f"{triplet}-{tool}").symlink_to(shutil.which(f"{triplet}-{tool}"))
    monkeypatch.setenv("QEMU_LD_PREFIX", f"/usr/{triplet}")

    def make(kind, code, sizes=None):
        build = Build(HOST, kind, "test", code.name, "Os")
        found = tools.compiler(HOST, str(gcc)), tools.shared_harness(HOST, str(gcc))
        image = firmware.make(
            build, recipes.for_target(build, code, sizes=sizes), *found, tmp_path / "build"
        )
        image.record.require_ok()
        return image

    return family, make, {"launcher": engine, "registers": machine.FAMILIES[family].registers}


@pytest.mark.parametrize(
    "key", ["hash/sha256", "aead/ascon-aead128", "block/speck-64-128", "stream/salsa20"]
)
def test_every_kind_passes_its_vectors_and_checks(system, key):
    _, make, changes = system
    algorithm, wiring = catalog.algorithms()[key], wirings.native(HOST).model_copy(update=changes)
    image = make(algorithm.kind, algorithm.reference, algorithm.sizes)
    known = known_answers.origin_of(algorithm, algorithm.reference, tools.vectors(algorithm))
    verified = verify(image, wiring, flash(image, wiring), known, "full")
    assert (verified.status, verified.reason, verified.findings) == ("ok", "", {})
    assert verified.vectors_passed == len(
        vectors.read(known.official, kinds.named(algorithm.kind).fields)
    )
    assert footprint.measure(image).rom_bytes > 100


def test_the_guard_names_the_registers_that_a_call_spoils(system, tmp_path):
    family, make, changes = system
    start, spoilers, back = FAMILIES[family][2:]
    lines = [".global crypto_hash", *start.split(";"), "crypto_hash:", *spoilers.values(), back, ""]
    image = make("hash", builds.implementation(tmp_path / "source", hash_S="\n".join(lines)))
    with native.process(image, **changes) as bench:
        caller = Caller(bench.device)
        caller.output_of(builds.hashing(b""))
        named = {
            n
            for n in changes["registers"]
            if n in caller.findings["clobbers-register"].replace(",", "").split()
        }
        assert named == set(spoilers)
        caller.load_to_time(builds.hashing(b""))
        assert bench.device.harness.loop(1000, 0).nanoseconds > 0
