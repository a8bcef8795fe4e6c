"""One Python process that runs the steps of a run, each in a fork of itself.

Starting Python and importing a step takes longer than most steps do. The server pays for that
once. Its client is `step` in rules/step.sh, which starts Python itself where there is no server.

Snakemake holds the named pipe `requests` open. When it ends, however it ends, the server reads the
end of that pipe, stops the steps that are left, and ends too.
"""

import gc
import importlib
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lwcbench.model.paths import PACKAGE
from lwcbench.workflow import runner

VARIABLE = "LWCBENCH_STEP_SERVER"
STOPS = {signal.SIGINT, signal.SIGTERM}
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # threads do not survive a fork
# Most jobs import these by a name that they get from the study.
IMPORTED_LATE = ["catalog.kinds.hash", "devices.simulated", "instruments.simulated_scope"]


@contextmanager
def running() -> Iterator[None]:
    """Start the server, and tell the rules' shells where it is."""
    folder = Path(tempfile.mkdtemp(prefix="lwcbench-"))
    os.mkfifo(folder / "requests")
    lifeline = os.open(folder / "requests", os.O_RDWR)
    command = [sys.executable, "-P", str(PACKAGE / "workflow/steps"), str(folder)]
    # The server inherits the mask, so that Ctrl-C stops the steps and not the server.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, STOPS)
    with (folder / "requests").open("rb") as requests:
        server = subprocess.Popen(command, stdin=requests, env=os.environ | ONE_THREAD)
    signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def remove_folder_after_server() -> None:
        server.wait()
        shutil.rmtree(folder, ignore_errors=True)  # if it was killed, the steps now do without it

    threading.Thread(target=remove_folder_after_server, daemon=True).start()
    os.environ[VARIABLE] = str(folder)
    try:
        yield
    finally:
        del os.environ[VARIABLE]
        os.close(lifeline)
        server.wait()


def _answer(arguments: list[str], status_pipe: Path) -> None:
    """Run one step. If it crashes, its client reads no status and fails."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt, BrokenPipeError):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOPS)
        with status_pipe.open("w") as client:
            status_pipe.unlink()
            status = runner.run(*arguments)
            sys.stdout.flush()
            print(status, file=client)


def serve(folder: Path) -> None:
    """Each line of standard input is the name of a request's two files in `folder`."""
    try:
        for module in IMPORTED_LATE:
            with suppress(Exception):
                importlib.import_module(f"lwcbench.{module}")
        for line in sys.stdin:
            request = folder / f"{line.strip()}.arguments"
            arguments = runner.split(request.read_bytes())
            request.unlink()
            with suppress(Exception):  # the fork meets the same error, and reports it
                runner.find(arguments[0])
            gc.freeze()  # or each fork's collector would copy the memory that they share
            job = arguments, request.with_suffix(".status")
            multiprocessing.get_context("fork").Process(target=_answer, args=job).start()
    finally:
        for step in multiprocessing.active_children():
            step.terminate()
            step.join()
        shutil.rmtree(folder)
