"""Whole studies on the native bench."""

import os

import pandas as pd
import pytest

from lwcbench.catalog import machine
from lwcbench.model.paths import ROOT

RESULTS = "results/ascon-pc/native"


def test_a_study_with_a_meter_names_its_machine_and_can_be_replayed(desk, checkout, command):
    desk.set_sensor(processes=str(checkout.folder), idle_ma=240, more_ma=60, noise_ma=1)
    checkout.environment = dict(os.environ)
    keys = ["--configfile", "studies/ascon-pc.yaml", "--config", "runs=2", "meter=ina219"]
    output = checkout.run("all", "--cores", "2", *keys)
    assert f"Measured on {machine.name()}" in output

    runs, rows = (checkout.table(n, "ascon-pc", "native") for n in ("runs.csv", "metrics.csv"))
    assert list(runs.power_mw) == pytest.approx([5 * 60] * 12, abs=15)
    assert set(rows.energy_source) == {"ina219"}
    assert list(rows.supply_energy_nj / rows.energy_nj) == pytest.approx([300 / 60] * 6, rel=0.05)
    assert rows[["erank", "energy_ci95_nj"]].gt(0).all(axis=None)

    claims = checkout.table("claims.csv", "ascon-pc", "native")
    assert set(claims.basis) == {"measured"}
    assert all(f"Reached on {machine.name()}" in reason for reason in claims.reason.head(4))
    assert "Energy, from the INA219" in (checkout / RESULTS / "report.html").read_text()

    metrics = checkout / RESULTS / "metrics.csv"
    for goal in ("speed", "energy"):
        status, words = command("choose", metrics, "--for", goal)
        assert (status, machine.name() in words) == (0, True)
    assert "Nothing has changed" in command("compare", metrics, metrics)[1]
    checkout.run("all", "--config", f"replay={RESULTS}", "study=again")
    pd.testing.assert_frame_equal(checkout.table(study="again", bench="native"), rows)


def test_every_figure_and_table_copes_with_a_host(checkout, own_locks):
    keys = ["bench=native", "algorithms=esch256,ascon-hash,xtea,aes-128,salsa20", "permute=true"]
    checkout.run("all", "--cores", "2", "--config", *keys, "message_bytes=16,512", "runs=1")
    results = checkout / "results/paper/native"
    assert (
        checkout.table("erank.csv", bench="native").query("message_bytes > 0").place.notna().all()
    )
    assert len(checkout.table("scaling.csv", bench="native")) == 3
    assert "| none " not in (results / "recommendations.md").read_text().split("High speed")[1][:20]
    assert {"length.png", "pareto.png", "setup.png"} <= {p.name for p in results.glob("figures/*")}


def test_two_kinds_share_a_budget_on_a_host(checkout, own_locks, command):
    keys = ["bench=native", "algorithms=esch256,photon-beetle-hash,ascon-aead128", "runs=1"]
    checkout.run("results/paper/native/metrics.csv", "--cores", "2", "--config", *keys)
    metrics = checkout / "results/paper/native/metrics.csv"
    for goal in ("speed", "erank"):
        status, words = command("choose", metrics, "--need", "aead,hash", "--for", goal)
        assert status == 0
        assert f"Best for {goal}: ascon-aead128 ref Os + esch256 ref Os" in words
        assert "meter=ina219" in words
        assert "nan" not in words.split()


def test_measure_says_once_what_a_host_cannot_check(own_locks, command):
    code = ROOT / "firmware/crypto_hash/sha256/ref"
    _, words = command("measure", code, "--as", "sha256", "--target", "host", "-Os", "-O2")
    assert words.lower().count("not checked") == 1
    assert "secret-branch" in words
