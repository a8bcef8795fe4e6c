"""lwcbench choose."""

import itertools
import random
import re

import pandas as pd
import pytest

from lwcbench.jobs.local import LocalStudy
from lwcbench.jobs.study_jobs import StudyJobs
from lwcbench.study import Study, config
from lwcbench.tools import toolchain
from tests.support import made_up
from tests.support.checkout import status_of

ENCRYPT, DECRYPT = ({"kind": "aead", "operation": name} for name in ("encrypt", "decrypt"))


@pytest.fixture
def choose(tmp_path, capsys):
    figures = {
        "quick": ["ok", 1000, 5000, 100, 30],
        "hungry": ["ok", 1500, 1000, 300, 10],
        "exact": ["ok", 2000, 4096, 256, 90],
        "frugal": ["ok", 3000, 2000, 100, 40],
        "tiny": ["ok", 9000, 100, 20, 80],
        "poor": ["ok", 9500, 4000, 200, 99],
        "wrong": ["wrong-output", None, None, None, None],
    }
    frame = pd.DataFrame(
        figures.values(), columns=["status", "cycles", "rom_bytes", "ram_bytes", "energy_nj"]
    )
    fixed = {"target": "chip", "kind": "hash", "implementation": "ref", "optimization": "Os"}
    fixed |= {"operation": "hash", "message_bytes": 64, "ad_bytes": 0, "bench": "simulator"}
    frame.assign(algorithm=list(figures), cpb=frame.cycles / 64, **fixed).to_csv(tmp_path / "m.csv")

    def run(arguments):
        status = status_of("choose", tmp_path / "m.csv", *arguments.split())
        return status, " ".join(capsys.readouterr().out.split())

    return run


@pytest.mark.parametrize(
    ("goal", "best"),
    [("speed", "exact"), ("energy", "frugal"), ("memory", "tiny"), ("erank", "tiny")],
)
def test_the_best_that_fits(choose, goal, best):
    status, answer = choose(f"--rom 4096 --ram 256 --message-bytes 64 --for {goal}")
    assert not status
    assert answer.startswith(f"Best for {goal}: {best} ref Os")
    assert "quick ref Os ROM 5,000 B is 904 B over" in answer
    assert "hungry ref Os RAM 300 B is 44 B over" in answer
    assert "wrong ref Os wrong-output" in answer
    assert answer.count("fits, but") == 1
    assert "Simulated chip" in answer


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("trace-simulated", "Supply energy is computed, not measured"),
        ("trace-measured", "Supply energy is computed, not measured"),
        ("datasheet", "Supply energy is computed, not measured"),
        ("ina219", "Supply energy is from the INA219 too, and includes the power at rest"),
    ],
)
def test_the_supply_energy_names_its_own_source(choose, tmp_path, source, note):
    file = tmp_path / "m.csv"
    pd.read_csv(file).assign(energy_source=source, supply_energy_nj=5000).to_csv(file, index=False)
    _, answer = choose("--rom 4096")
    assert note in answer


def test_nothing_fits_or_nothing_was_measured(choose):
    status, answer = choose("--rom 50")
    assert (status, answer[:14]) == (True, "No build fits.")
    assert "valid choices: 64" in choose("--message-bytes 32")[0]


def test_a_budget_holds_for_every_operation(command, tmp_path):
    block = {"kind": "block", "algorithm": "b"}
    file = made_up.saved(
        tmp_path / "m.csv",
        ENCRYPT | {"ram_bytes": 150},
        ENCRYPT | {"ram_bytes": 900, "message_bytes": 512},
        DECRYPT | {"ram_bytes": 174},
        ENCRYPT | {"algorithm": "broken"},
        DECRYPT | {"algorithm": "broken", "status": "crashed", "reason": "stray jump"},
        block | {"operation": "encrypt", "message_bytes": 8},
        block | {"operation": "setup", "message_bytes": 0, "ram_bytes": 161},
        {"algorithm": "h"},
        {"algorithm": "h", "operation": "permute", "ram_bytes": 999},
    )
    _, answer = command("choose", file, "--ram", 160)
    assert "a ref Os RAM 174 B is 14 B over, in decrypt" in answer
    assert "broken ref Os crashed: in decrypt, stray jump" in answer
    assert "b ref Os RAM 161 B is 1 B over, in setup" in answer
    assert re.findall(r"Best for erank: (\w+)", answer) == ["h"]
    assert "Each kind was judged alone" in answer
    assert command("choose", file, "--ram", 174, "--kind", "aead")[0] == 0


def test_the_answer_is_in_an_engineers_units(command, tmp_path):
    """2000 cycles at 1 MHz take 2 ms and here 2 µJ. 100 mAh at 5 V hold 1800 J."""
    file = made_up.saved(tmp_path / "m.csv", {"target": "atmega328p", "cycles": 2000})
    _, answer = command("choose", file, "--for", "speed", "--battery-mah", "100mAh")
    assert re.search(r"a ref Os 2,000 2 2 800 100 (900,000,000|899,999,999) ", answer)


def test_standards_findings_and_rivals_in_plain_c(command, tmp_path):
    file = made_up.saved(
        tmp_path / "m.csv",
        {"algorithm": "esch256", "implementation": "avr", "findings": "secret-branch"},
        {"algorithm": "ascon-hash256", "cycles": 3000, "unchecked": "secret-branch"},
        {"algorithm": "sha256", "cycles": 4000},
    )
    _, answer = command("choose", file)
    assert "Findings of esch256 avr Os: secret-branch." in answer
    assert re.search(r"only plain C here[^.]*: ascon-hash256, sha256\.", answer)
    _, answer = command("choose", file, "--standard")
    assert answer.startswith("Best for erank: ascon-hash256")
    assert "plain C" not in answer
    _, answer = command("choose", file, "--without", "Secret-Branch")
    assert answer.startswith("Best for erank: sha256")
    assert "it was not checked for secret-branch" in answer


@pytest.mark.parametrize("seed", range(5))
def test_several_kinds_get_the_fastest_pair_that_fits(command, tmp_path, seed):
    chance = random.Random(seed)

    def some(kind):
        sizes = [chance.sample(range(100, 1000), 3) for _ in range(6)]
        return [
            kind | {"algorithm": f"n{n}", "cycles": cycles, "rom_bytes": rom, "ram_bytes": ram}
            for n, (cycles, rom, ram) in enumerate(sizes)
        ]

    ciphers, hashes = some(ENCRYPT), some({})
    fitting = [
        a["cycles"] + b["cycles"]
        for a, b in itertools.product(ciphers, hashes)
        if a["rom_bytes"] + b["rom_bytes"] <= 1100 and a["ram_bytes"] + b["ram_bytes"] - 100 <= 1100
    ]
    file = made_up.saved(tmp_path / "m.csv", *ciphers, *hashes)
    budget = ["--rom", 1100, "--ram", 1100, "--for", "speed"]
    _, answer = command("choose", file, "--need", "aead,hash", *budget)
    shown = re.findall(r"\+ n\d ref Os ([\d,]+) ", answer)
    assert [int(cycles.replace(",", "")) for cycles in shown] == sorted(fitting)[:3]
    assert "not at hand, so their sizes are added up" in answer


def test_shared_code_is_counted_once_by_the_studys_own_compiler(command, tmp_path):
    """The manual has 864 and 592 bytes, of which the rounds are 374."""
    real, own = toolchain.named("avr").locate(), tmp_path / "avr-gcc"
    own.write_text(f'#!/bin/sh\necho "$@" >>{tmp_path}/calls\nexec {real} "$@"\n')
    own.chmod(0o755)
    keys = {"algorithms": "ascon-aead128,ascon-hash256", "implementations": "avr-small"}
    keys |= {"targets": "atmega328p", "runs": 1, "compilers": str(own)}
    study = Study(config.parse(config.defaults() | keys), root=tmp_path / "results")
    local = LocalStudy(study)
    file, *_ = local.runner.make(StudyJobs(local.jobs).metrics)

    (tmp_path / "calls").unlink()
    status, answer = command("choose", file, "--need", "aead,hash", "--rom", 1082)
    assert status == 0
    assert " 1,082 82 " in answer
    assert "linked together" in answer
    assert "alone.elf" in (tmp_path / "calls").read_text()
    status, answer = command("choose", file, "--need", "aead,hash", "--rom", 1081)
    assert status == 1
    assert "takes 1,082 B of ROM" in answer
    assert "none of the kind block" in command("choose", file, "--need", "block,hash")[1]

    own.unlink()
    assert "sizes are added up" in command("choose", file, "--need", "aead,hash")[1]


def test_list_shows_what_there_is(command):
    _, answer = command("list")
    assert "aead ascon-aead128 NIST SP 800-232 armv6m, armv7m, armv7m-small, avr" in answer
    assert "atmega328p ATmega328P Arduino Uno simulator, serial 16 32 2" in answer
    assert "hash esch256 armv6m, ref 128 bits hash" in command("list", "--target", "samd21")[1]
