"""What our Cortex-M assembly must keep to. .ci/run runs every official vector, and the checks."""

import pytest

from lwcbench import catalog
from lwcbench.build import footprint
from tests.support import assembly
from tests.support.emulated import M0, M3

TARGETS = {"armv7m": M3, "armv7m-small": M3, "armv6m": M0}
ASSEMBLY = [
    (key, name)
    for key, algorithm in catalog.algorithms().items()
    for name in algorithm.implementations
    if name in TARGETS
]
# Other people's cycles for 128 bytes and their bytes of flash, as in docs/assembly.md.
RECORDS = {
    ("aead/ascon-aead128", "armv7m"): (6975, 26908),
    ("hash/ascon-hash256", "armv7m"): (14787, 8656),
    ("hash/xoodyak-hash", "armv7m"): (6185, 18436),
    ("hash/esch256", "armv7m"): (8574, 14896),
    ("hash/photon-beetle-hash", "armv7m"): (246679, 3764),
    ("aead/xoodyak", "armv7m"): (8098, 4052),
    ("aead/tinyjambu-128", "armv7m"): (15810, 2412),
    ("aead/gift-cofb", "armv7m"): (1.1 * 13657, 9912),
    ("aead/schwaemm256-128", "armv7m"): (1.1 * 5979, 16508),
    ("aead/ascon-aead128", "armv7m-small"): (8295, 1194),
    ("hash/ascon-hash256", "armv7m-small"): (20285, 716),
    ("aead/ascon-aead128", "armv6m"): (19214, 6194),
    ("hash/ascon-hash256", "armv6m"): (42069, 1762),
    ("hash/xoodyak-hash", "armv6m"): (19353, 14764),
    ("aead/xoodyak", "armv6m"): (23471, 1410),
    ("hash/esch256", "armv6m"): (27218, 1522),
    ("aead/schwaemm256-128", "armv6m"): (21141, 3054),
}


def test_every_record_has_its_code():
    assert set(RECORDS) <= set(ASSEMBLY)


@pytest.mark.parametrize(("key", "name"), ASSEMBLY)
def test_assembly_is_right_constant_in_time_and_beside_the_record(boot, tmp_path, key, name):
    bench = boot(assembly.build(tmp_path, key, name, TARGETS[name]))
    assembly.check(bench, key)
    if (key, name) in RECORDS:
        cycles, rom_bytes = RECORDS[key, name]
        assert assembly.cycles(bench, key, 128) < cycles
        assert footprint.measure(bench.device.image).rom_bytes <= rom_bytes
