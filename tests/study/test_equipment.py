"""Which targets a bench takes, and which keys go with it."""

import re

import pytest
import yaml

from lwcbench.errors import Problem
from lwcbench.model.paths import ROOT
from tests.support.studies import study


def targets(**keys):
    return {row.build.target for row in study(**keys).rows}


def test_all_means_all_that_the_bench_can_run():
    assert targets(bench="native", targets="all") == targets(bench="native") == {"host"}
    assert targets(bench="chipwhisperer", targets="all") == {"atxmega128d4", "stm32f303"}
    arduinos = {"atmega328p", "atmega2560", "atmega4809", "atsam3x8e"}
    assert targets(bench="serial", targets="all") == arduinos
    assert "host" not in targets(targets="all") > arduinos


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"targets": "host"}, "host needs bench=native"),
        ({"bench": "serial"}, "atmega328p.*atxmega128d4 needs bench=simulator or chipwhisperer"),
        ({"meter": "ina219"}, "needs bench=serial or native"),
        ({"bench": "serial", "targets": "all", "port": "/dev/ttyACM0"}, "serves one board"),
        ({"bench": "native", "meter": "ina219", "meter_address": 40}, "0x40 to 0x4F"),
    ],
)
def test_what_does_not_go_together_is_refused(keys, message):
    with pytest.raises(Problem, match=message):
        study(**keys)


@pytest.mark.parametrize("typed", ["0x4A", "0X4a", 74, "74"])
def test_an_address_may_be_hexadecimal(typed):
    assert study(bench="native", meter="INA219", meter_address=typed).config.sensor.address == 74


def test_the_arm_edition_warns_of_the_xmegas_shunt():
    keys = {"bench": "chipwhisperer", "targets": "stm32f303"}
    assert "has 12" in study(**keys).notices[0]
    assert study(**keys, shunt_ohms=12).notices == []


@pytest.mark.parametrize(
    ("bench", "shared"),
    [("simulator", {"Compile", "Flash", "Verify", "Capture"}), ("chipwhisperer", {"Compile"})],
)
def test_the_cluster_profile_groups_no_job_that_uses_a_board(checkout, bench, shared):
    """A group would send it to the cluster, although it is among the `localrules`."""
    groups = yaml.safe_load((ROOT / "profiles/slurm/config.yaml").read_text())["groups"]
    flags = ["--dry-run", "--groups", *map("=".join, groups.items())]
    plan = checkout.run("all", *flags, "--config", "study=new", f"bench={bench}")
    assert set(re.findall(r"(?m)^ +Job \d+: (\w+)", plan)) == {"Read", *shared}
