"""Snakemake's graph of jobs, changed so that the stamps decide which of them run.

Snakemake itself takes an input with an older time for unchanged, cannot learn of an input while a
job runs, and runs a job whose inputs have been written again with the same content. It has no hook
for any of this, so this module is the one place that reaches into it.
"""

import sys
from typing import Any

import snakemake
import snakemake.jobs
import snakemake.workflow
from snakemake.dag import DAG

from lwcbench.errors import Problem
from lwcbench.jobs.job import Job
from lwcbench.jobs.stamps import Stamps
from lwcbench.model import RESULTS

TESTED_VERSIONS = ["9.27.0", "9.27.1", "9.27.2"]
NOT_PATCHED = (
    "error: this Snakemake does not let lwcbench decide which jobs run, so results could be "
    f"stale; install it again with: pip install --force-reinstall snakemake=={TESTED_VERSIONS[-1]}"
)
NO_TOUCH = (
    "error: --touch would pass old figures off as new. lwcbench goes by the content of files, so "
    "run the same command without it; what has not changed is not measured again"
)


class StampedDAG(DAG):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.has_judged = False
        self._stamps = Stamps(RESULTS)
        self._ours: dict[Any, Job] = {}  # by Snakemake's jobs
        self._outdated: set[Any] = set()

    async def update_needrun(self, create_inventory: bool = False) -> None:
        if self.workflow.touch:
            sys.exit(NO_TOUCH)
        for job in [job for level in self.toposorted() for job in level]:
            if job.output and job not in self._ours:
                self._ours[job] = Job.model_validate_json(job.params.job)
                if not self._stamps.is_current(self._ours[job]):
                    self._outdated.add(job)
                    self.forcefiles.update(job.output)
        await super().update_needrun(create_inventory)
        to_run = self._outdated.intersection(self.jobs)
        self.has_judged = all(map(self.needrun, to_run)) or bool(self.rules_allowed_for_needrun)

    async def postprocess(self, *arguments: Any, **options: Any) -> None:
        # The limit on submissions is for clusters. It starts one more endless timer with each
        # job, and so makes the scheduler's time quadratic.
        if options.get("check_initial") and self.workflow.local_exec:
            self.workflow.scheduling_settings.max_jobs_per_timespan = None
        await super().postprocess(*arguments, **options)

    def _can_skip(self, job: Any) -> bool:
        if job not in self._ours or job not in self.ready_jobs or self.workflow.dryrun:
            return False
        by_its_files = job not in self._outdated and not self.forcefiles.isdisjoint(job.output)
        is_forced = by_its_files or job.rule in self.forcerules
        return not is_forced and self._stamps.can_skip(self._ours[job])

    async def finish(self, job: Any, *arguments: Any, **options: Any) -> Any:
        """A job that has waited for this one is finished too if it would get the same inputs."""
        members = list(job) if job.is_group() else [job]
        for member in self._ours.keys() & members:
            self._stamps.forget(self._ours[member].outputs)
        has_new_jobs = await super().finish(job, *arguments, **options)
        for later in [later for member in members for later in self.depending[member]]:
            if self._can_skip(later):
                self.register_running({later})
                self._len -= 1
                await self.finish(later, *arguments, **options)
        return has_new_jobs


async def _no_time(job: Any) -> None:
    """In place of the time of a job's oldest output, against which inputs would be compared."""


def decide_by_content(workflow: Any) -> None:
    """A job on a cluster's node only does what the main process has decided."""
    if snakemake.__version__ not in TESTED_VERSIONS:
        raise Problem(
            f"lwcbench has not been tested with Snakemake {snakemake.__version__}; run: "
            f"pip install snakemake=={TESTED_VERSIONS[-1]}"
        )
    if workflow.is_main_process:
        snakemake.workflow.DAG = StampedDAG
        snakemake.jobs.Job.output_mintime = property(_no_time)


def has_judged(workflow: Any) -> bool:
    """Whether the stamps have decided, which they have not if Snakemake has bypassed the patch."""
    return getattr(workflow.dag, "has_judged", False)


def jobs_to_run(workflow: Any) -> list[Any]:
    return list(workflow.dag.needrun_jobs())


def has_executed(workflow: Any) -> bool:
    """Whether this was a real run, which may have found nothing to do."""
    return bool(workflow.is_main_process and workflow.scheduler and not workflow.dryrun)


def failed_jobs(workflow: Any) -> list[list[Any]]:
    """Each as a list, since it may be a group of which only one has failed."""
    return [list(job) if job.is_group() else [job] for job in workflow.scheduler.failed]


def finished_jobs(workflow: Any) -> list[Any]:
    return sorted(workflow.dag.finished_jobs, key=workflow.dag.jobid)


def has_rule(workflow: Any, name: str) -> bool:
    """Whether it is in the graph, from which --until and its like take jobs."""
    return any(job.rule.name == name for job in workflow.dag.jobs)
