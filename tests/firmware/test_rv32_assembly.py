"""What our RV32 assembly must keep to."""

import hashlib
import shutil

import pytest

from lwcbench import catalog
from lwcbench.catalog import vectors
from lwcbench.catalog.kinds.hash import KIND, permutation_check
from lwcbench.measuring.caller import Caller
from lwcbench.measuring.verify import run_check
from tests.support import builds
from tests.support.builds import timed
from tests.support.emulated import RV32I, ZBB

ASSEMBLY = {a.name: a for a in catalog.algorithms().values() if "rv32" in a.implementations}


@pytest.mark.parametrize("target", [RV32I, ZBB])
@pytest.mark.parametrize("name", ASSEMBLY)
def test_assembly_is_right_and_takes_constant_time(boot, tmp_path, name, target):
    """.ci/run runs every official vector."""
    algorithm = ASSEMBLY[name]
    code, known = algorithm.implementations["rv32"], algorithm.data.permutation
    bench = boot(builds.firmware(tmp_path, code, target, state_bytes=algorithm.state_bytes(code)))
    published = map(vectors.from_hex, algorithm.data.vectors.published)
    permutation = permutation_check(bytes.fromhex(known.before), bytes.fromhex(known.after))
    for check in [permutation, *(check for vector in published for check in KIND.checks(vector))]:
        run_check(Caller(bench.device), check)

    messages = [bytes(21), b"\xff" * 21, hashlib.shake_128().digest(21)]
    assert len({timed(bench, builds.hashing(message)) for message in messages}) == 1
    if name != "esch256" or target == ZBB:  # docs/assembly.md says why Sparkle384 needs more
        assert timed(bench, permutation.call) < 1500


# Hashes all but the first byte into an odd address, and stops at a register that has lost its mark.
CALLER = """#include "rv32.inc"
#define KEPT s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, gp, tp
begin_function crypto_hash
    enter 40, ra, KEPT
    sw a0, 36(sp); addi a0, sp, 1; addi a1, a1, 1; addi a2, a2, -1
    .irp r, KEPT; mv \\r, sp; .endr
    call inner
    .irp r, KEPT; bne \\r, sp, 1f; .endr
    lw a0, 36(sp); addi a1, sp, 1; li a2, 32; call memcpy
    leave ra, KEPT
1:  ecall
"""


@pytest.mark.parametrize("name", ASSEMBLY)
def test_assembly_keeps_the_calling_convention_and_takes_odd_addresses(boot, tmp_path, name):
    folder = shutil.copytree(ASSEMBLY[name].implementations["rv32"].folder, tmp_path / "source")
    (folder / "hash.S").write_text("#define crypto_hash inner\n" + (folder / "hash.S").read_text())
    (folder / "caller.S").write_text(CALLER)
    build = builds.firmware(tmp_path / "build", catalog.Implementation("test", folder), RV32I)
    harness = boot(build).device.harness
    for vector in map(vectors.from_hex, ASSEMBLY[name].data.vectors.published):
        assert harness.evaluate([builds.hashing(b"?" + vector["Msg"])]) == [vector["MD"]]
