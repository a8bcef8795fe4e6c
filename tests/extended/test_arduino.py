"""The serial bench with the real avrdude and bossac, on virtual boards that keep real time."""

import contextlib
import os
import shlex
import time

import pandas as pd
import pytest

from lwcbench.bench import wirings
from lwcbench.bench.connection import connect
from lwcbench.errors import BenchFault, BuildFailure
from lwcbench.model.wiring import Sensor
from lwcbench.stages.flash import flash
from lwcbench.tools import flashers
from tests.support import builds, toy_keys
from tests.support.builds import DIGEST, MESSAGE
from tests.support.checkout import measured
from tests.support.desk.real_loaders import Mega, Uno
from tests.support.desk.stand_ins import Due, NanoEvery

UNO = Uno.target
# It takes the options of bossac 1.7.0, which Debian lacks, and leaves the work to the real one.
OLD_BOSSAC = """#!/bin/sh
for word; do
    shift
    case $word in
        --help) echo '  -U, --force_usb_port=true/false override USB port autodetection'; exit 1;;
        --usb-port*) echo "bossac: unrecognized option '$word'"; exit 1;;
        --force_usb_port=false) word=--usb-port=0;;
    esac
    set -- "$@" "$word"
done
LD_LIBRARY_PATH={libraries} exec {command} "$@"
"""


@pytest.fixture
def plug(desk, request, tmp_path):
    def make(kind, **options):
        if issubclass(kind, Uno):
            return desk.plug(kind(desk, request.getfixturevalue("loaders"), **options))
        engine = request.getfixturevalue("emulator" if kind is Due else "simulator")
        return desk.plug(kind(desk, engine, tmp_path))

    return make


@contextlib.contextmanager
def board(image, port="", sensor=None):
    wiring = wirings.serial(image.record.build.target, sensor).model_copy(update={"port": port})
    with connect(wiring, image) as bench:
        bench.device.ensure_flashed()
        yield bench


@pytest.mark.parametrize("kind", [Uno, Mega, NanoEvery, Due])
def test_each_board_is_flashed_and_counts_as_the_simulator_does(plug, boot, tmp_path, kind):
    """The first two run in simavr, so there the equal counts are those of two simulators."""
    plug(kind)
    image = builds.esch(tmp_path / "build", kind.target)
    simulated = builds.measure(boot(image), MESSAGE, DIGEST)
    assert flash(image, wirings.serial(kind.target)).flash_retries == []

    with board(image) as bench:
        run = builds.measure(bench, MESSAGE, DIGEST)
        bench.device.harness.rest(lambda: time.sleep(0.1))
        bench.device.confirm_build()
    assert (run.cycles, run.output, run.retries) == (simulated.cycles, DIGEST.hex(), [])


@pytest.mark.parametrize(
    ("version", "line"),
    [
        ("1.9", "bossac --usb-port=0 --erase --write --verify --boot=1 --reset"),
        ("1.7", "bossac --usb-port=0 --erase --write --verify --boot=1 --reset"),
        ("1.9", "bossac -U false -e -w -v -b -R"),
    ],
)
def test_a_due_leaves_its_loader_with_any_bossac(plug, tmp_path, monkeypatch, version, line):
    if version == "1.7":
        real, old = flashers.find("bossac"), tmp_path / "bin/bossac"
        libraries = shlex.quote(real.environment.get("LD_LIBRARY_PATH", ""))
        old.parent.mkdir()
        old.write_text(OLD_BOSSAC.format(libraries=libraries, command=shlex.join(real.command)))
        old.chmod(0o755)
        monkeypatch.setenv("PATH", str(old.parent), prepend=os.pathsep)
    due, wiring = plug(Due), wirings.serial(Due.target)
    arduino = wiring.arduino.model_copy(update={"flasher": line.split()})
    image = builds.esch(tmp_path / "build", Due.target)
    flashed = flash(image, wiring.model_copy(update={"arduino": arduino}))
    assert (flashed.status, flashed.flash_retries, due.boots_from_flash) == ("ok", [], True)


def test_the_wrong_chip_behind_a_clone_is_not_written(plug, tmp_path):
    clone = plug(Uno, usb_id="1a86:7523")
    before, image = clone.flash.read_bytes()[:-1], builds.esch(tmp_path / "build", UNO)
    wiring = wirings.serial(UNO).model_copy(update={"port": clone.port})
    for_another = [word.replace(UNO, "atmega168") for word in wiring.arduino.flasher]
    arduino = wiring.arduino.model_copy(update={"flasher": for_another})
    with pytest.raises(BenchFault, match=r"(?i)signature is 0x1e950f.* set `targets`"):
        flash(image, wiring.model_copy(update={"arduino": arduino}))
    assert clone.flash.read_bytes()[:-1] == before


def test_an_image_that_reaches_into_the_loader_is_too_large(plug, tmp_path):
    uno = plug(Uno)
    small = builds.hash_in_assembly(tmp_path, "", UNO)
    spare = 32768 - sum(int(line[1:3], 16) for line in small.files.hex.read_text().splitlines())
    (tmp_path / "large").mkdir()
    large = builds.hash_in_assembly(tmp_path / "large", f".space {spare - 200}", UNO)
    before, flashed = uno.flash.read_bytes()[:-1], flash(large, wirings.serial(UNO))
    assert flashed.status == "too-large"
    assert "the loader leaves 32256" in flashed.reason
    assert uno.flash.read_bytes()[:-1] == before


def test_code_that_hangs_gets_a_status_and_a_pulled_cable_does_not(plug, tmp_path, monkeypatch):
    monkeypatch.setattr("lwcbench.bench.protocol.harness.CALL_CYCLES", 0)
    uno, image = plug(Uno), builds.hash_in_assembly(tmp_path, "cli; 1: nop; rjmp 1b", UNO)
    with board(image) as bench:
        with pytest.raises(BuildFailure, match=r"hangs or has crashed.* sound link") as raised:
            builds.measure(bench)
        assert raised.value.status == "timed-out"
        uno.unplug()
        with pytest.raises(BenchFault, match=r"lost the board.*USB cable"):
            builds.measure(bench)


def test_an_uno_sleeps_for_the_ina219(plug, desk, tmp_path):
    desk.set_sensor(avr_flash=str(plug(Uno).flash), idle_ma=40, more_ma=8, noise_ma=0.1)
    sensor = Sensor(bus=1, address=0x40, shunt_ohms=0.1)
    with board(builds.esch(tmp_path / "build", UNO), sensor=sensor) as bench:
        run = builds.measure(bench, MESSAGE, DIGEST)
    assert run.observation[:2] == pytest.approx((200, 240), abs=1)
    assert run.observation.looped_ns == pytest.approx(run.cycles / 0.016)


def test_a_study_resumes_after_a_pulled_cable_and_can_be_replayed(desk, plug, checkout):
    checkout.environment, uno = dict(os.environ), plug(Uno)
    keys = [
        "--config",
        f"targets={UNO}",
        "algorithms=xoodyak-hash",
        "implementations=avr",
        "runs=6",
    ]
    results = checkout / "results/paper"
    desk.hold_after("run-0001.npz")
    interrupted = checkout.start("results/paper/serial/metrics.csv", *keys, "bench=serial")
    while interrupted.poll() is None and not list(results.rglob("run-0001.npz")):
        time.sleep(0.002)
    uno.unplug()
    assert "error: lost the board" in interrupted.communicate()[0]
    (first,) = results.rglob("run-0001.npz")
    kept = first.read_bytes()
    uno.stem.with_suffix(".hold").unlink()  # the next board may get the same port

    port = plug(Uno).port
    output = checkout.run("all", *keys, "bench=serial", f"port={port}")
    assert "Measured on ATmega328P over its USB cable" in output
    assert [path.read_bytes() for path in results.rglob("run-0001.npz")] == [kept]
    assert not measured(checkout.pending("all", *keys, "bench=serial"))  # on whichever port

    checkout.run("results/paper/simulator/metrics.csv", *keys)
    compared = checkout.start_lwcbench("compare", results / "simulator", results / "serial")
    assert "Nothing has changed" in compared.communicate()[0]
    checkout.run("all", "--config", "replay=results/paper/serial", "study=again")
    again = checkout.table(study="again", bench="serial")
    pd.testing.assert_frame_equal(again, checkout.table(bench="serial"))


def test_random_public_key_code_gives_the_same_figures_on_a_board(plug, checkout):
    toy_keys.kem(checkout / "toy")
    keys = ["--config", "sources={my: toy}", "algorithms=toy", f"targets={UNO}", "runs=2"]
    checkout.run(
        "results/paper/serial/metrics.csv", *keys, "bench=serial", f"port={plug(Uno).port}"
    )
    checkout.run("results/paper/simulator/metrics.csv", *keys)
    on_a_board, simulated = checkout.table(bench="serial"), checkout.table()
    assert list(on_a_board.operation) == ["encapsulate", "decapsulate", "keypair"]
    figures = ["status", "cycles_min", "cycles_max", "rom_bytes"]
    pd.testing.assert_frame_equal(on_a_board[figures], simulated[figures])
