"""Snakemake's graph of jobs, changed so that the stamps decide which of them run.

Snakemake itself takes an input with an older time for unchanged, forgets the params when
.snakemake/ is deleted, and cannot learn of an input while a job runs. It has no hook for any of
this, so this module is the one place that reaches into it.
"""

from typing import Any

import snakemake.jobs
import snakemake.workflow
from snakemake.dag import DAG

from lwcbench.jobs.stamps import Stamps, Work


def _work(job: Any) -> Work:
    return Work(
        settings=[job.rule.shellcmd, *map(str, job.params)],
        inputs=[str(file) for file in job.input if not file.is_ancient],
        outputs=[str(file) for file in job.output],
        read_list=job.output.get("read"),
    )


class StampedGraph(DAG):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._stamps = Stamps()
        self._works: dict[Any, Work] = {}

    async def update_needrun(self, create_inventory: bool = False) -> None:
        for level in self.toposorted():
            for job in level:
                if job.output and job not in self._works:
                    self._works[job] = _work(job)
                    if not self._stamps.is_up_to_date(self._works[job]):
                        self.forcefiles.update(job.output)
        await super().update_needrun(create_inventory)

    async def postprocess(self, *arguments: Any, **options: Any) -> None:
        # The limit on submissions is for clusters. It starts one more endless timer with each
        # job, and so makes the scheduler's time quadratic.
        if options.get("check_initial") and self.workflow.local_exec:
            self.workflow.scheduling_settings.max_jobs_per_timespan = None
        await super().postprocess(*arguments, **options)

    async def finish(self, job: Any, *arguments: Any, **options: Any) -> Any:
        if not self.workflow.dryrun:
            for member in job if job.is_group() else [job]:
                if member.output:
                    self._stamps.write(self._works[member])
        return await super().finish(job, *arguments, **options)


async def _no_time(job: Any) -> None:
    """In place of the time of a job's oldest output, against which inputs would be compared."""


def decide_by_content(workflow: Any) -> None:
    """A job on a cluster's node only does what the main process has decided."""
    if workflow.is_main_process:
        snakemake.workflow.DAG = StampedGraph
        snakemake.jobs.Job.output_mintime = property(_no_time)


def rules_to_run(workflow: Any) -> set[str]:
    return {job.rule.name for job in workflow.dag.needrun_jobs()}


def has_succeeded(workflow: Any) -> bool:
    """Whether the run has really executed all of its jobs, of which there may have been none."""
    if not workflow.is_main_process or workflow.scheduler is None or workflow.dryrun:
        return False
    return not any(workflow.dag.needrun_jobs())
