"""Measuring the builds of a study without Snakemake, by the functions that its rules call."""

import io
import re
from contextlib import redirect_stderr
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lwcbench import catalog
from lwcbench.build import firmware, footprint, host, ingredients
from lwcbench.build.recipe import Recipe
from lwcbench.commands import supplies
from lwcbench.measuring import known_answers, stand_in
from lwcbench.measuring.capture import capture
from lwcbench.measuring.flash import flash
from lwcbench.measuring.profile import Line, profile
from lwcbench.measuring.verify import verify
from lwcbench.model import capturefile
from lwcbench.model.errors import Problem
from lwcbench.model.keys import Build, Case
from lwcbench.model.records import Plan, StandIn, Verified
from lwcbench.model.terms import BenchName
from lwcbench.model.wiring import Wiring
from lwcbench.study import Row, Study, equipment
from lwcbench.tools.toolchain import Compiler


class Job(NamedTuple):
    """All that another process needs to measure one build."""

    rows: list[Row]  # with the paths that it writes
    folder: Path
    recipe: Recipe
    compiler: Compiler
    shared_harness: Path
    wiring: Wiring
    plan: Plan
    vectors: list[Path]
    oracle: Path | None
    stand_in: stand_in.Request | None


class Outcome(NamedTuple):
    verified: Verified
    profiles: dict[Case, list[Line]]


def _job_for(study: Study, build: Build, rows: list[Row], folder: Path) -> Job:
    algorithm, implementation = study.algorithms[build.algorithm_key], study.implementation(build)
    vectors, oracle, request = algorithm.vector_files(implementation), None, None
    if algorithm.reference:
        made = supplies.reference(algorithm)
        vectors, oracle = [made / supplies.VECTORS], made / supplies.ORACLE
    elif study.needs_stand_in(algorithm.key, implementation.name):
        request = stand_in.request(build.kind, implementation)
        vectors, oracle = [folder / "host" / stand_in.VECTORS], folder / "host" / stand_in.PROGRAM
    choice = study.config.compiler_for(catalog.targets()[build.target].toolchain)
    return Job(
        rows=rows,
        folder=folder,
        recipe=ingredients.for_target(build, implementation, sizes=algorithm.sizes),
        compiler=supplies.compiler(build.target, choice),
        shared_harness=supplies.shared_harness(build.target, choice),
        wiring=supplies.wiring(build.target),
        plan=study.config.plan,
        vectors=vectors,
        oracle=oracle,
        stand_in=request,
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
    build, recipe, record = job.rows[0].build, job.recipe, None
    with redirect_stderr(io.StringIO()):
        if job.stand_in:
            stand_in.make(job.stand_in, job.folder / "host")
            record = job.folder / "host" / stand_in.RECORD
            recipe = recipe.with_code(sizes=StandIn.read(record).sizes)
        image = firmware.make(build, recipe, job.compiler, job.shared_harness, job.folder, threads)
    footprint.measure(image).write(job.rows[0].footprint)

    known = known_answers.read(build.kind, job.vectors, record)
    verified = verify(image, job.wiring, flash(image, job.wiring), known, "quick")
    oracle, profiles = partial(host.evaluate, job.oracle) if job.oracle else None, {}
    for row in job.rows:
        captured = capture(image, job.wiring, verified, row.case, job.plan, oracle)
        capturefile.save(row.capture, captured)
        if with_profiles and captured.header.ok:
            profiles[row.case] = profile(image, job.wiring, verified, row.case, job.plan.seed)
    return Outcome(verified, profiles)
