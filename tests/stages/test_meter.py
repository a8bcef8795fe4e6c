"""The meter, on the ATmegas and against simavr."""

import struct

import pytest

from lwcbench import catalog
from lwcbench.bench.protocol import simpleserial
from lwcbench.errors import BuildFailure
from tests.support import builds, simavr
from tests.support.builds import timed

ALGORITHMS = catalog.algorithms()


def build(folder, key, name, target):
    algorithm = ALGORITHMS[key]
    return builds.firmware(folder, algorithm.implementations[name], target, algorithm.kind)


@pytest.mark.parametrize("target", ["atmega328p", "atmega2560"])
def test_cycles_equal_simavrs_for_the_same_image(boot, simavr_runner, tmp_path, target):
    image, message = build(tmp_path, "hash/ascon-hash", "ref", target), bytes(range(40))
    requests = [
        ("n", struct.pack("<BIII", 0, 40, 0, 0)),
        ("m", bytes(4) + message),
        ("c", b""),
        ("t", b""),
    ]
    frames = [simpleserial.request(command, 1, data) for command, data in requests]
    last = simavr.run(simavr_runner, target, image.folder / "firmware.elf", *frames).split()[-1]
    _, reply = simpleserial.reply(bytes.fromhex(last).partition(b"\0")[0])

    ours = timed(boot(image), builds.hashing(message))
    assert ours > 4 * 65_536
    assert ours == int.from_bytes(reply[1:], "little")


def test_the_timers_interrupt_is_in_no_figure(boot, tmp_path):
    loop = "ldi r24, 0x50; ldi r25, 0xC3; 1: sbiw r24, 1; brne 1b"  # 50,000 turns
    bench = boot(builds.hash_in_assembly(tmp_path, loop, "atmega328p"))
    run = builds.measure(bench, expected=bytes(32))
    assert (run.cycles, run.time.instructions, run.stack_bytes) == (2 + 200_000 - 1, 2 + 100_000, 2)


def test_code_that_keeps_the_timers_interrupt_off_gets_no_count(boot, tmp_path):
    loop = "cli; ldi r24, 0x50; ldi r25, 0xC3; 1: sbiw r24, 1; brne 1b"
    bench = boot(builds.hash_in_assembly(tmp_path, loop, "atmega328p"))
    with pytest.raises(BuildFailure, match="keeps interrupts disabled"):
        builds.measure(bench, expected=bytes(32))
