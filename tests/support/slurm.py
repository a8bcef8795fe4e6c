"""A cluster of one node, from Debian's SLURM. It listens on loopback, and keeps to one folder."""

import getpass
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

PATH = f"{os.environ['PATH']}:/usr/sbin"
DAEMONS = ["slurmctld", "slurmd"]
CLIENTS = [
    "sbatch",
    "srun",
    "squeue",
    "scancel",
    "sinfo",
    "scontrol",
    "sacct",
    "sacctmgr",
    "sshare",
]
CONFIGURATION = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
JobCompType=jobcomp/filetxt
JobCompLoc={folder}/jobs.txt
NodeName=node NodeHostname={host} NodeAddr=127.0.0.1 CPUs=4 RealMemory=8000
PartitionName=all Nodes=node Default=YES MaxTime=INFINITE State=UP
"""


def is_installed():
    return all(shutil.which(name, path=PATH) for name in [*DAEMONS, "sbatch"])


def _free_ports():
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        return [each.getsockname()[1] for each in (one, two)]


@contextmanager
def cluster(folder):
    """Give a folder for the start of PATH, whose commands reach this cluster and no other.

    The executor takes SLURM_CONF from its jobs, so each command sets that itself.
    """
    for name in ("state", "spool", "bin"):
        (folder / name).mkdir(parents=True)
    host, file = socket.gethostname().partition(".")[0], folder / "slurm.conf"
    facts = {"host": host, "ports": _free_ports(), "user": getpass.getuser(), "folder": folder}
    file.write_text(CONFIGURATION.format(**facts))
    for name in [*DAEMONS, *CLIENTS]:
        program = shutil.which(name, path=PATH)
        (folder / "bin" / name).write_text(f'#!/bin/sh\nSLURM_CONF={file} exec {program} "$@"\n')
        (folder / "bin" / name).chmod(0o755)

    with ExitStack() as cleanup:
        log = cleanup.enter_context((folder / "daemons.log").open("w"))
        for name, options in zip(DAEMONS, [[], ["-N", "node"]], strict=True):
            command = [folder / "bin" / name, "-D", *options]
            daemon = cleanup.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
            cleanup.callback(daemon.terminate)
        deadline, ask = time.monotonic() + 60, [folder / "bin/sinfo", "--noheader", "--format=%t"]
        while subprocess.run(ask, capture_output=True, text=True).stdout.strip() != "idle":
            assert time.monotonic() < deadline, (folder / "daemons.log").read_text()
            time.sleep(0.2)
        yield folder / "bin"
