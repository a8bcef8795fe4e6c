"""Measuring the builds of a study without Snakemake, by the functions that its rules call."""

import io
import re
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lwcbench import catalog
from lwcbench.build import firmware, footprint, host, recipes
from lwcbench.build.recipe import Recipe
from lwcbench.cli import supplies
from lwcbench.errors import Problem
from lwcbench.model import capturefile
from lwcbench.model.keys import Build, Case
from lwcbench.model.records import Plan, Verified
from lwcbench.model.terms import BenchName, KatMode
from lwcbench.model.witnesses import SecondBuilds
from lwcbench.stages import known_answers, second_build, second_choice
from lwcbench.stages.capture import capture
from lwcbench.stages.flash import flash
from lwcbench.stages.known_answers import Origin
from lwcbench.stages.profile import Line, profile
from lwcbench.stages.second_build import Tools
from lwcbench.stages.second_opinion import SecondOpinion
from lwcbench.stages.verify import verify
from lwcbench.study import Row, Study, equipment
from lwcbench.tools.toolchain import Compiler


class Job(NamedTuple):
    """All that another process needs to measure one build."""

    rows: list[Row]  # with the paths that it writes
    folder: Path
    recipe: Recipe
    tools: dict[str, Tools]  # for its own target, and for those of its second builds
    plan: Plan
    kat: KatMode
    origin: Origin
    oracle: Path | None
    second_builds: second_build.Request

    @property
    def compiler(self) -> Compiler:
        return self.tools[self.rows[0].build.target].compiler


class Outcome(NamedTuple):
    verified: Verified
    profiles: dict[Case, list[Line]]


def _tools(study: Study, target: str) -> Tools:
    choice = study.config.compiler_for(catalog.targets()[target].toolchain)
    compiler, harness = supplies.compiler(target, choice), supplies.shared_harness(target, choice)
    return Tools(compiler, harness, supplies.wiring(target))


def _job_for(study: Study, build: Build, rows: list[Row], folder: Path) -> Job:
    algorithm, implementation = study.algorithms[build.algorithm_key], study.implementation(build)
    official = oracle = None
    if algorithm.reference:
        made = supplies.reference(algorithm)
        official, oracle = made / supplies.VECTORS, made / supplies.ORACLE
    origin = known_answers.origin_of(algorithm, implementation, official)
    candidates = second_choice.candidates(study, build)
    targets = [build.target, *(each.build.target for each in candidates)]
    return Job(
        rows=rows,
        folder=folder,
        recipe=recipes.for_target(build, implementation, sizes=algorithm.sizes),
        tools={target: _tools(study, target) for target in targets},
        plan=study.config.plan,
        kat=study.config.kat,
        origin=origin,
        oracle=oracle,
        second_builds=second_choice.request(algorithm, candidates, origin),
    )


def bench_for(targets: str) -> BenchName:
    """`targets` is as the user has typed it."""
    on_the_host = [
        name in equipment.targets_of("native") for name in re.findall(r"[^\s,]+", targets.lower())
    ]
    if any(on_the_host) and not all(on_the_host):
        raise Problem("the host is measured and the chips are simulated; give each its own command")
    return "native" if any(on_the_host) else "simulator"


def jobs_of(study: Study, scratch: Path) -> list[Job]:
    by_build: dict[Build, list[Row]] = {}
    for row in study.rows:
        capture = scratch / f"{row.build}/{row.case}.npz"
        by_build.setdefault(row.build, []).append(row._replace(capture=capture))
    return [_job_for(study, b, rows, scratch / str(b)) for b, rows in by_build.items()]


def run(job: Job, threads: int, with_profiles: bool) -> Outcome:
    """Write each row's capture and footprint. The compiler's warnings are dropped."""
    build, record = job.rows[0].build, job.folder / "second" / second_build.RECORD
    compiler, shared_harness, wiring = job.tools[build.target]
    with redirect_stderr(io.StringIO()):
        second_build.make(job.second_builds, job.tools, record.parent)
        recipe = job.recipe.with_sizes(SecondBuilds.read(record).sizes)
        image = firmware.make(build, recipe, compiler, shared_harness, job.folder, threads)
    footprint.measure(image).write(job.rows[0].footprint)
    second = SecondOpinion.open(record)
    verified = verify(image, wiring, flash(image, wiring), job.origin, job.kat, second)

    oracle, profiles = partial(host.evaluate, job.oracle, build.kind) if job.oracle else None, {}
    for row in job.rows:
        captured = capture(image, wiring, verified, row.case, job.plan, oracle, second=second)
        capturefile.save(row.capture, captured)
        if with_profiles and captured.header.ok:
            profiles[row.case] = profile(image, wiring, verified, row.case, job.plan.seed)
    return Outcome(verified, profiles)
