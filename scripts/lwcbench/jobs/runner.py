"""Running one job, and leaving its stamp."""

import importlib
import os
import shutil
import sys
import traceback
from collections.abc import Callable
from contextlib import nullcontext, redirect_stderr
from pathlib import Path

from lwcbench import errors
from lwcbench.jobs.job import Circumstances, Job
from lwcbench.jobs.stages import STAGES
from lwcbench.jobs.stamps import Stamps
from lwcbench.model import Record, result_paths

Step = Callable[[Record, Circumstances], str | None]  # it may return a text for the user


def step_of(stage: str) -> Step:
    """Each is imported when it is needed, since some take a second for that."""
    module = importlib.import_module(f"lwcbench.jobs.steps.{STAGES[stage].module}")
    step: Step = getattr(module, stage)
    return step


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def execute(job: Job) -> None:
    """The log gets the compiler's messages, and the text that the step returns."""
    step = step_of(job.stage)
    for path in [*job.outputs, *job.outdated]:
        _remove(path)
    for path in [*job.outputs, job.log]:
        path.parent.mkdir(parents=True, exist_ok=True)
    with job.log.open("w", encoding="utf-8") as log, redirect_stderr(log):
        started_ns = os.fstat(log.fileno()).st_mtime_ns
        with Stamps(job.root).stamping(job, started_ns) if job.outputs else nullcontext():
            log.write(step(job.request, job.circumstances) or "")


def run(job: Job) -> int:
    """For a rule. Return the exit status, and leave an error beside the log for the run's end."""
    try:
        execute(job)
    except KeyboardInterrupt:
        message = ""
    except (errors.Problem, OSError) as error:
        message = f"error: {errors.explained(error)}\n"
    except Exception:  # a bug of ours, whose report needs all of it
        message = traceback.format_exc()
    else:
        return 0
    try:
        with job.log.open("a", encoding="utf-8") as log:
            log.write(message)
        result_paths.error(job.log).write_text(message, encoding="utf-8")
    except OSError:
        sys.stderr.write(message)
    return 1
