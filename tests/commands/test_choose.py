"""lwcbench choose."""

import pandas as pd
import pytest

from lwcbench.commands.cli import main


@pytest.fixture
def choose(tmp_path, capsys):
    builds = {
        "quick": ["ok", 1000, 5000, 100, 30],
        "hungry": ["ok", 1500, 1000, 300, 10],
        "exact": ["ok", 2000, 4096, 256, 90],
        "frugal": ["ok", 3000, 2000, 100, 40],
        "tiny": ["ok", 9000, 100, 20, 80],
        "poor": ["ok", 9500, 4000, 200, 99],
        "wrong": ["wrong-output", None, None, None, None],
    }
    frame = pd.DataFrame(
        builds.values(), columns=["status", "cycles", "rom_bytes", "ram_bytes", "energy_nj"]
    )
    fixed = {"target": "chip", "kind": "hash", "implementation": "ref", "optimization": "Os"}
    fixed |= {"operation": "hash", "message_bytes": 64, "ad_bytes": 0, "bench": "simulator"}
    frame.assign(algorithm=list(builds), cpb=frame.cycles / 64, **fixed).to_csv(tmp_path / "m.csv")

    def run(arguments):
        with pytest.raises(SystemExit) as ended:
            main(["choose", str(tmp_path / "m.csv"), *arguments.split()])
        return ended.value.code, " ".join(capsys.readouterr().out.split())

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


def test_nothing_fits_or_nothing_was_measured(choose):
    status, answer = choose("--rom 50")
    assert (status, answer[:14]) == (True, "No build fits.")
    assert "valid choices: 64" in choose("--message-bytes 32")[0]
