"""One Python process that passes the steps of a run to its workers, and forks one if all are busy.

Starting Python and importing a step takes longer than most steps do. A worker pays for that
once. Its client is `step` in rules/step.sh, which starts Python itself where there is no server.

Snakemake holds the named pipe `requests` open. When it ends, however it ends, the server reads the
end of that pipe, stops the steps that are left, and ends too.
"""

import gc
import importlib
import json
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path

from lwcbench.jobs import runner
from lwcbench.jobs.job import Job
from lwcbench.model.paths import PACKAGE

VARIABLE = "LWCBENCH_STEP_SERVER"
STOPS = {signal.SIGINT, signal.SIGTERM}
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # threads do not survive a fork
COMMON_STEPS = ["compile", "vectors", "capture"]  # all workers share one import of these
LATE_STEPS = ["metrics", "tables", "claims", "figures", "report"]
LATE_LIBRARIES = [  # which those steps would import only as they work
    "matplotlib.backends.backend_agg", "matplotlib.backends.backend_pdf", "fontTools.subset",
    "scipy.special", "elftools.elf.elffile",
]  # fmt: skip


@contextmanager
def running(rules: Collection[str] = ()) -> Iterator[None]:
    """Start the server, and tell the rules' shells where it is.

    `rules` are those that will run. The slow imports of the late ones are done ahead of time.
    """
    folder = Path(tempfile.mkdtemp(prefix="lwcbench-"))
    os.mkfifo(folder / "requests")
    lifeline = os.open(folder / "requests", os.O_RDWR)
    command = [sys.executable, "-P", str(PACKAGE / "jobs/steps"), str(folder)]
    command += [step for step in LATE_STEPS if step in rules]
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


def _import(steps: Collection[str]) -> None:
    for step in steps:
        with suppress(Exception):  # the step meets the same error, and reports it
            runner.step_of(step)


def _work(server: Connection, ahead: Collection[str]) -> None:
    """Run steps until one fails, which may leave a board or a library in any state.

    If one crashes, its client reads no status and fails.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt, BrokenPipeError, EOFError):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOPS)
        _import(ahead)
        for library in LATE_LIBRARIES if "figures" in ahead else []:
            with suppress(ImportError):
                importlib.import_module(library)
        gc.freeze()
        status = 0
        while status == 0:
            job, status_pipe = server.recv()
            with status_pipe.open("w") as client:
                status_pipe.unlink()
                status = runner.run(Job.model_validate_json(job))
                if status == 0:
                    server.send("idle")
                print(status, file=client)


def _new_worker(ahead: Collection[str] = ()) -> Connection:
    ours, theirs = multiprocessing.Pipe()
    with theirs:
        multiprocessing.get_context("fork").Process(target=_work, args=[theirs, ahead]).start()
    return ours


def _free_worker(workers: list[Connection]) -> Connection:
    """One that has said that it is idle, or else a new one."""
    for worker in [worker for worker in workers if worker.poll()]:
        try:
            worker.recv()
            if not worker.poll():  # which it would if it had ended since
                return worker
        except (EOFError, OSError):
            pass
        workers.remove(worker)

    workers.append(_new_worker())
    return workers[-1]


def serve(folder: Path, late: Collection[str] = ()) -> None:
    """Each line of standard input is the name of a request's two files in `folder`."""
    workers: list[Connection] = []
    gc.set_threshold(50_000)  # the default spends a quarter of each import on searching for garbage
    try:
        _import(COMMON_STEPS)
        gc.freeze()  # so that no worker copies the memory of these imports
        prepared = [_new_worker(late)] if late else []
        for line in sys.stdin:
            request = folder / f"{line.strip()}.json"
            job = request.read_bytes()
            request.unlink()
            is_late = json.loads(job)["stage"] in late
            if is_late and prepared and not prepared[0].poll():  # it has not ended
                workers.insert(0, worker := prepared.pop())
            else:
                worker = _free_worker(workers)
            worker.send((job, request.with_suffix(".status")))
    finally:
        while processes := multiprocessing.active_children():
            processes[0].terminate()
            processes[0].join(5)  # a signal that comes just as it goes to sleep does not wake it
        shutil.rmtree(folder)
