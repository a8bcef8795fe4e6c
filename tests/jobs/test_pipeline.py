"""The default study, end to end."""

import hashlib
import json

import numpy as np
import pytest

from lwcbench import catalog
from tests.support.checkout import Checkout

HASHES = ["ascon-hash", "photon-beetle-hash", "xoodyak-hash", "esch256", "isap-hash"]
RESULTS = "results/paper/simulator"
KEY = "target kind algorithm implementation optimization operation message_bytes ad_bytes bench"


def test_the_run_ends_with_the_table_and_where_the_files_are(paper):
    ending = (paper / "output.txt").read_text().rpartition("E-RANK (higher is better)")[2]
    for words in ["Esch256", "Simulated ATxmega128D4", "avr-gcc", "same function as Ascon"]:
        assert words in ending
    assert f"{RESULTS}/figures/" in ending
    for name in ["cpb", "ram", "rom", "energy", "erank", "radar"]:
        assert (paper / f"{RESULTS}/figures/{name}.png").read_bytes().startswith(b"\x89PNG")
        assert (paper / f"{RESULTS}/figures/{name}.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("runs.csv", "run cycles stack_bytes trace_rms power_mw energy_nj"),
        (
            "metrics.csv",
            "status reason runs cycle_source cycles cycles_min cycles_max instructions cpb "
            "rom_bytes ram_bytes stack_bytes rom_paper_bytes ram_paper_bytes energy_source "
            "energy_nj energy_sd_nj energy_ci95_nj supply_energy_nj rank_metric erank erank_paper",
        ),
        (
            "erank.csv",
            "place cpb rom_bytes ram_bytes energy_nj energy_source rank_metric erank erank_paper",
        ),
    ],
)
def test_columns(paper, name, columns):
    assert " ".join(paper.table(name).columns).startswith(f"{KEY} {columns}")


@pytest.mark.parametrize("name", HASHES)
def test_the_vector_files_are_the_official_ones(paper, name):
    written = (paper / f"results/.tools/vectors/hash/{name}.txt").read_bytes()
    official = catalog.algorithms()[f"hash/{name}"].data.vectors.sha256
    assert hashlib.sha256(written).hexdigest() == official


def test_a_row_follows_from_its_raw_capture(paper):
    row = paper.table().set_index("algorithm").loc["xoodyak-hash"]
    capture = np.load(
        paper / f"{RESULTS}/captures/atxmega128d4/hash/xoodyak-hash/ref/Os/hash-16-0.npz"
    )
    runs = json.loads(str(capture["header"]))["runs"]
    assert len({run["output"] for run in runs}) == 10

    cycles = runs[0]["cycles"]
    samples = [capture[f"trace_{n}"] / 1024 - 0.5 for n in range(1, 11)]
    energies = [
        np.sqrt(np.mean((s / 17.45 / 49.9 * 3.3) ** 2)) * cycles / 7_384_615 for s in samples
    ]
    assert row.cpb == cycles / 16
    assert row.energy_nj == pytest.approx(np.mean(energies) * 1e9, rel=1e-4)
    assert row.supply_energy_nj == pytest.approx(3.3 * 2.55e-3 * cycles / 7_384_615 * 1e9)
    assert row.erank == pytest.approx(
        1e9 / row.cpb / (row.rom_bytes + 2 * row.ram_bytes) / row.energy_nj
    )


def test_every_hash_takes_more_than_sixteen_bits_of_cycles(paper):
    metrics = paper.table()
    assert list(metrics.algorithm) == HASHES
    assert (metrics.cycles_min > 65_536).all()
    assert set(metrics.cycle_source + " " + metrics.energy_source) == {"exact trace-simulated"}
    assert paper.table("runs.csv").trace_rms.between(0.10, 0.14).all()


def test_recommendations_follow_the_measurements(paper):
    metrics, titles = paper.table().set_index("algorithm"), catalog.algorithms()
    advice = paper.table("recommendations.csv").set_index("Application").Recommended
    for application, column in [("Low power", "energy_nj"), ("Little flash", "rom_bytes")]:
        assert advice[application] == titles[f"hash/{metrics[column].idxmin()}"].data.title


def test_the_same_bytes_in_another_folder_with_other_cores(paper, tmp_path):
    other = Checkout.fresh(tmp_path / "with spaces & 'quotes'")
    other.run("--cores", "1", f"{RESULTS}/erank.csv")
    for name in ["runs.csv", "metrics.csv", "erank.csv"]:
        assert (other / RESULTS / name).read_bytes() == (paper / RESULTS / name).read_bytes()


def test_a_wrong_round_constant_stops_the_run(checkout):
    checkout.edit("firmware/primitives/xoodoo/xoodoo/xoodoo.c", "0x3C0", "0x3C1")
    last = checkout.run("all", fails=True).rpartition("error: ")[2].splitlines()[0]
    assert last.startswith("xoodyak-hash")
    assert "message of 0 bytes: got " in last
    assert "expected ea152f2b47bce24efb66c479d4adf17b" in last


def test_code_that_is_wrong_only_on_the_chip_stops_the_run(checkout):
    wrong = "#ifdef __AVR__\n    inlen &= 0xFF;\n#endif\n    /* Absorb every"
    checkout.edit("firmware/primitives/sparkle/esch/esch.h", "    /* Absorb every", wrong)
    output = checkout.run("esch256", fails=True)
    assert "esch256/ref/Os: wrong-output: wrong digest of the message of 256 bytes: got " in output


def test_a_config_mistake_is_one_line(paper):
    lines = paper.run("all", "--config", "rnus=3", fails=True).strip().splitlines()
    assert lines[-1].startswith("error: config: unknown key 'rnus' (did you mean 'runs'?)")
    assert len(lines) < 4
