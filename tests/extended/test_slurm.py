"""The SLURM profile, on a real cluster of one node."""

import importlib.util

import pytest

from tests.support import slurm
from tests.support.checkout import jobs

METRICS = "results/paper/simulator/metrics.csv"
TWO = ["--config", "algorithms=esch256,xoodyak-hash"]


def test_a_cluster_gives_the_figures_of_a_local_run(checkout, paper, tmp_path):
    if not slurm.is_installed() or not importlib.util.find_spec("snakemake_executor_plugin_slurm"):
        pytest.skip("needs slurmctld, slurmd, slurm-client and snakemake-executor-plugin-slurm")
    for name in ("esch256", "xoodyak-hash"):
        checkout.edit(f"firmware/crypto_hash/{name}/ref/api.h", after="/* another text */\n")
    for capture in (checkout / "results/paper/simulator").rglob("*.npz"):
        capture.unlink()

    with slurm.cluster(tmp_path / "cluster") as commands:
        checkout.environment["PATH"] = f"{commands}:{checkout.environment['PATH']}"
        quickly = ["--slurm-init-seconds-before-status-checks", "2"]
        quickly += ["--slurm-status-command", "squeue"]  # this cluster has no database for sacct
        checkout.run(METRICS, "--profile", "profiles/slurm", *quickly, *TWO)

    ended = (tmp_path / "cluster/jobs.txt").read_text()
    assert ended.count("JobState=COMPLETED") == 5  # vectors and one group for each, and metrics
    lines, local = ((each / METRICS).read_text().splitlines() for each in (checkout, paper))
    assert list(checkout.table().algorithm) == ["esch256", "xoodyak-hash"]
    assert set(lines) <= set(local)
    assert jobs(checkout.run(METRICS, *TWO)) == []  # the nodes have left the stamps
