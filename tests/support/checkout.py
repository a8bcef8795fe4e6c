"""A copy of the workflow, in which a test edits files and runs Snakemake as a user would."""

import os
import re
import shutil
import signal
import subprocess
import sys

import pandas as pd

from lwcbench.cli.main import main
from lwcbench.model.paths import ROOT

PARTS = ["claims", "envs", "firmware", "profiles", "rules", "scripts", "simulators", "studies"]


def obey_ctrl_c():
    """A test run that was started in the background would pass its deafness on."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        self.environment = dict(os.environ)

    @classmethod
    def fresh(cls, folder):
        for name in [*PARTS, "results/reference"]:
            if (ROOT / name).exists():
                shutil.copytree(ROOT / name, folder / name)
        for name in ["Snakefile", "config.yaml", "LICENSE"]:
            shutil.copy(ROOT / name, folder)
        return cls(folder)

    def copy(self, folder):
        """With its results and Snakemake's memory of them."""
        subprocess.run(["cp", "-a", self.folder, folder], check=True)
        return Checkout(folder)

    def __truediv__(self, name):
        return self.folder / name

    def edit(self, name, old=None, new=None, after="\n"):
        """Replace a passage, or else add `after` at the end."""
        text = (self / name).read_text()
        assert old is None or old in text
        (self / name).write_text(text + after if old is None else text.replace(old, new))

    def _start(self, command, environment, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(
            [sys.executable, *map(str, command)],
            cwd=self.folder,
            env=self.environment | environment,
            text=True,
            preexec_fn=obey_ctrl_c,
            **(pipes | options),
        )

    def start(self, *arguments, **options):
        return self._start(["-m", "snakemake", "--cores", "1", *arguments], {}, **options)

    def start_lwcbench(self, *arguments, before="", **options):
        """This copy's own `lwcbench` command. `before` is Python code that runs first."""
        code = f"{before}\nfrom lwcbench.cli.main import main; main()"
        own_package = {"PYTHONPATH": str(self / "scripts")}
        return self._start(["-c", code, *arguments], own_package, **options)

    def run(self, *arguments, fails=False):
        process = self.start(*arguments)
        output = process.communicate(timeout=900)[0]
        assert bool(process.returncode) == fails, output
        assert "Traceback" not in output, output
        return output

    def pending(self, *arguments):
        """The message of each job that would run."""
        return jobs(self.run("--dry-run", *(arguments or ["all"])))

    def table(self, name="metrics.csv", study="paper", bench="simulator"):
        return pd.read_csv(self / f"results/{study}/{bench}/{name}")


def jobs(output):
    return re.findall(r"^Job \d+: (.*)", output, re.MULTILINE)


def measured(messages, verb="Capture"):
    """The algorithms in the messages that start with this word."""
    return sorted(message.split("/")[2] for message in messages if message.startswith(verb))


def status_of(*arguments):
    """Run `lwcbench` in this process. The status of an error is its message."""
    try:
        main([str(argument) for argument in arguments])
    except SystemExit as stop:
        return stop.code
    return 0
