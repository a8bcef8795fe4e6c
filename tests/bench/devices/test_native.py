"""The native bench: the harness as a process. No test here depends on how fast the machine is."""

import os
import signal

import pandas as pd
import pytest

from lwcbench.bench.devices import cores
from lwcbench.bench.devices import native as device
from lwcbench.catalog import machine
from lwcbench.errors import BenchFault, BuildFailure
from lwcbench.model.paths import FIRMWARE
from tests.support import builds, native
from tests.support.builds import DIGEST, MESSAGE
from tests.support.native import HOST

pytestmark = pytest.mark.usefixtures("own_locks")
SHA256 = FIRMWARE / "crypto_hash/sha256/ref"


@pytest.mark.parametrize("is_offered", [True, False])
def test_cycles_come_from_the_counter_or_not_at_all(counter, measure, is_offered):
    counter(is_offered)
    status, rows, text = measure(SHA256, "--target", HOST, "--as", "sha256")
    (row,) = rows.itertuples()
    assert (status, row.bench, row.machine) == (0, "native", machine.name())
    assert f"Measured on {machine.name()}" in text
    assert (row.time_us, row.ns_per_byte) == (2000, 125_000)
    memory = row.rom_bytes + 2 * row.ram_bytes
    if is_offered:
        assert row.cycle_source == "cpu-counter"
        assert row.cycles == 6_000_000
        assert row.rank_metric == pytest.approx(1e9 / row.cpb / memory)
    else:
        assert (row.cycle_source, pd.isna(row.cycles), pd.isna(row.cpb)) == (
            "time-only",
            True,
            True,
        )
        assert row.rank_metric == pytest.approx(1e9 / row.ns_per_byte / memory)
        assert "nanoseconds stand for cycles" in text


def test_a_lap_repeats_the_call_and_is_pinned_to_one_core(tmp_path):
    counts = "static unsigned calls; calls++; memset(out, 0, 32); memcpy(out, &calls, 4);"
    with native.process(builds.hash_in_c(tmp_path, counts, HOST)) as bench:
        harness = bench.device.harness
        harness.load(builds.hashing(b""))
        assert harness.loop(70_000, 0).nanoseconds > 0
        assert int.from_bytes(harness.output()[:4], "little") == 70_000
        assert len(os.sched_getaffinity(bench.device._process.pid)) == 1


@pytest.fixture
def sysfs(tmp_path, monkeypatch):
    def write(kinds, capacities=()):
        files = {f"devices/system/cpu/cpu{n}/cpu_capacity": c for n, c in enumerate(capacities)}
        for name, (pmu_type, numbers) in kinds.items():
            folder = f"bus/event_source/devices/{name}"
            files |= {f"{folder}/type": pmu_type, f"{folder}/cpus": numbers}
        for name, value in files.items():
            (cores.SYSFS / name).parent.mkdir(parents=True, exist_ok=True)
            (cores.SYSFS / name).write_text(f"{value}\n")

    monkeypatch.setattr(cores, "SYSFS", tmp_path / "sys")
    return write


ALDER_LAKE = {"cpu_core": (4, "0-15"), "cpu_atom": (8, "16-23")}
BIG_AND_LITTLE = {"armv8_cortex_a73": (9, "0-1"), "armv8_cortex_a53": (8, "2-3")}


@pytest.mark.parametrize(
    ("kinds", "capacities", "allowed", "core"),
    [
        ({}, [], range(4), (3, 0)),
        ({"armv8_cortex_a72": (8, "0-3")}, [1024] * 4, range(4), (3, 0)),
        (ALDER_LAKE, [], range(24), (15, 4)),
        (ALDER_LAKE, [], [2, 20], (2, 4)),
        (ALDER_LAKE, [], [16, 20], (20, 8)),
        ({"cpu_core": (4, "0-1,6"), "cpu_atom": (10, "2-5,7")}, [], range(8), (6, 4)),
        ({"cpu_core": (4, "0-3"), "cpu_atom": (10, "")}, [], range(4), (3, 4)),
        (BIG_AND_LITTLE, [1024, 1024, 592, 592], range(4), (1, 9)),
    ],
)
def test_the_last_of_the_fast_cores_is_chosen(sysfs, kinds, capacities, allowed, core):
    sysfs(kinds, capacities)
    assert cores.fastest(allowed) == core


@pytest.mark.parametrize("counting", ["4", "8", None], ids=["fast", "only slow", "old kernel"])
def test_a_hybrid_cpu_counts_the_cycles_of_its_core(
    sysfs, counter, tmp_path, monkeypatch, counting
):
    first, last = min(os.sched_getaffinity(0)), max(os.sched_getaffinity(0))
    fast, slow = ("", f"0-{last}") if counting == "8" else (first, f"{first + 1}-{last + 1}")
    sysfs({"cpu_core": (4, fast), "cpu_atom": (8, slow)})
    counter(True)
    if counting:
        monkeypatch.setenv("COUNTING_PMU", counting)
    with native.process(builds.esch(tmp_path / "build", HOST)) as bench:
        bench.device.harness.load(builds.hashing(b""))
        assert bench.device.harness.loop(10, 0).cycles > 0
        pinned = os.sched_getaffinity(bench.device._process.pid)
    assert pinned == {last if counting == "8" else first}


def test_the_stack_is_what_the_code_takes(tmp_path):
    body = "volatile char frame[5000]; for (int i = 0; i < 5000; i++) frame[i] = 1; *out = *frame;"
    with native.process(builds.hash_in_c(tmp_path, f"memset(out, 0, 32); {body}", HOST)) as bench:
        assert 5000 <= builds.measure(bench).stack_bytes <= 5064


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        ("*out = *(volatile char *)(size_t)inlen;", "crashed", "signal 11"),
        ("abort();", "crashed", "calls abort"),
        ("exit(0);", "crashed", "ends its process, with the status 0"),
        ("for (;;);", "timed-out", "still running"),
        (
            "char big[600000 + inlen]; memset(big, 1, 600000); puts(big);",
            "too-large",
            "stack",
        ),
    ],
)
def test_a_crash_or_a_hang_is_a_status(tmp_path, monkeypatch, body, status, reason):
    image = builds.hash_in_c(tmp_path, body, HOST, "#include <stdio.h>\n#include <stdlib.h>")
    with native.process(image) as bench:
        bench.device.harness.load(builds.hashing(b""))
        if status == "timed-out":
            monkeypatch.setattr(device, "SPARE_SECONDS", 0)
        with pytest.raises(BuildFailure, match=reason) as raised:
            bench.device.harness.inspect(0xAA)
    assert raised.value.status == status


def test_code_that_prints_or_reads_does_not_disturb_the_link(tmp_path):
    body = 'puts("hello"); fflush(stdout); memset(out, getchar() == EOF, 32);'
    with native.process(builds.hash_in_c(tmp_path, body, HOST, "#include <stdio.h>")) as bench:
        assert builds.outputs(bench.device.harness, [builds.hashing(b"")]) == [bytes([1] * 32)]


def test_a_process_that_is_killed_from_outside_is_no_fault_of_the_code(tmp_path):
    with native.process(builds.esch(tmp_path, HOST)) as bench:
        assert builds.measure(bench, MESSAGE, DIGEST).output == DIGEST.hex()
        bench.device._process.send_signal(signal.SIGKILL)
        with pytest.raises(BenchFault, match="stopped from outside"):
            builds.measure(bench, MESSAGE, DIGEST)


def test_chips_and_the_host_do_not_share_a_command(measure):
    status, _, _ = measure(SHA256, "--target", HOST, "--target", "atmega328p")
    assert "give each its own command" in status


@pytest.mark.parametrize(
    ("cpuinfo", "model"),
    [
        ("model\t\t: 85\nmodel name\t: Intel(R) Xeon(R)  Gold 6148\n", "Intel Xeon Gold 6148"),
        (
            "model name\t: ARMv7 rev 4\nModel\t\t: Raspberry Pi 3 Model B\n",
            "Raspberry Pi 3 Model B",
        ),
        ("CPU part\t: 0xd0c\n", "an unnamed machine"),
    ],
)
def test_the_machine_is_named_by_its_model(cpuinfo, model):
    assert machine.model_in(cpuinfo) == model


def test_a_process_that_has_stayed_on_one_core_gets_the_others_back():
    allowed = os.sched_getaffinity(0)
    with cores.staying():
        assert len(os.sched_getaffinity(0)) == 1
    assert os.sched_getaffinity(0) == allowed
