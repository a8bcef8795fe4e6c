"""The profiler."""

from lwcbench.stages import profile
from lwcbench.stages.caller import Caller
from tests.support import builds


def test_the_profile_of_a_program_counted_on_paper(boot, tmp_path):
    body = "rcall inner; rcall inner; ret; inner: push r0; pop r0; inc r0; inc r0"
    counts = profile.lines(
        Caller(boot(builds.hash_in_assembly(tmp_path, body)).device), builds.hashing(b"")
    )
    assert sorted(map(list, counts)) == [
        ["crypto_hash", "call", 3, 2 * 3 + 5],
        ["inner", "ALU", 4, 4],
        ["inner", "call", 2, 2 * 5],
        ["inner", "load", 2, 2 * 2],
        ["inner", "store", 2, 2],
    ]
