"""What a run does at its start, and does and says at its end."""

import atexit
import gc
import os
import sys
from contextlib import ExitStack, chdir
from pathlib import Path
from typing import Any

from lwcbench.jobs import dag, freshness, server
from lwcbench.model import BenchPaths, result_paths
from lwcbench.study import Study

# Snakemake calls no hook when it has nothing to do, and it logs more after its hooks.
AT_END = ExitStack()
atexit.register(AT_END.close)


def _error_of(job: Any) -> Path:
    return result_paths.error(Path(job.log[0]))


def start(workflow: Any, study: Study) -> None:
    if not dag.has_judged(workflow):
        sys.exit(dag.NOT_PATCHED)
    jobs = [job for job in dag.jobs_to_run(workflow) if job.log]
    for job in jobs:
        _error_of(job).unlink(missing_ok=True)
    gc.freeze()  # the plan stays to the end, so no collection need search it
    if workflow.local_exec and not workflow.deployment_settings.deployment_method:
        ahead = set() if study.config.is_native else {job.rule.name for job in jobs}
        AT_END.enter_context(server.running(ahead))


def closing_words(paths: BenchPaths) -> str:
    has_claims = len(paths.verdicts.read_bytes().splitlines()) > 1
    claims = f"Claims:  {paths.claims}\n" if has_claims else ""
    return (
        f"\n{paths.summary.read_text(encoding='utf-8')}"
        f"Report:  {paths.report}\n"
        f"{claims}"
        f"Tables:  {paths.table('erank', '.md')}, {paths.metrics.name} and others beside them\n"
        f"Figures: {paths.figures}/"
    )


def _show_result(workflow: Any, study: Study) -> None:
    """A job without outputs, such as `check`, has left its result in its log."""
    paths, notices = study.paths, list(study.notices)
    for job in dag.finished_jobs(workflow):
        if job.log and not job.output:
            print(f"\n{Path(job.log[0]).read_text(encoding='utf-8').rstrip()}")
    if changed := freshness.changed_source(paths.metrics):
        notices.append(freshness.complaint(paths.metrics, changed))
    elif dag.has_rule(workflow, "all"):
        print(closing_words(paths))
    for notice in notices:
        print(f"Note: {notice}")
    sys.stdout.flush()


def _show_errors(workflow: Any) -> None:
    """Snakemake's own reports of them would bury them."""
    for members in dag.failed_jobs(workflow):
        files = filter(Path.exists, map(_error_of, members))
        errors = [file.read_text(encoding="utf-8") for file in files]
        silent = f"error: a job has ended without a message; see {members[0].log[0]}\n"
        sys.stderr.write("".join(errors) if errors else silent)


def end(workflow: Any, study: Study, working_folder: Path) -> None:
    if not dag.has_executed(workflow):
        return
    if not dag.has_judged(workflow):
        print(dag.NOT_PATCHED, file=sys.stderr, flush=True)
        os._exit(1)  # Python heeds no other exit status this late
    with chdir(working_folder):  # Snakemake has left it again if it was given with --directory
        if dag.jobs_to_run(workflow):
            _show_errors(workflow)
        else:
            _show_result(workflow, study)
