"""lwcbench vectors: the vector file of a new algorithm, from its code on a simulated chip."""

import argparse
import tempfile
from pathlib import Path

from lwcbench import kinds
from lwcbench.catalog import vectors as files
from lwcbench.cli import own_code
from lwcbench.errors import Problem
from lwcbench.jobs import requests
from lwcbench.jobs.local import LocalStudy
from lwcbench.kinds import Vector
from lwcbench.model import RESULTS, Build, Finding, Image, SimulatorWiring, Verified
from lwcbench.model.text import listed
from lwcbench.stages import own_vectors
from lwcbench.study import Study

NO_PROOF = "They are only as right as this code, so compare some with another implementation."


def _only_build(local: LocalStudy, path: str) -> Build:
    if len(local.builds) > 1:
        names = listed((f"{b.kind} {b.implementation} on {b.target}" for b in local.builds), 5)
        raise Problem(f"vectors come from one implementation on one chip, but {path} has {names}")
    kind = kinds.named(local.builds[0].kind)
    if not kind.vector_files:
        raise Problem(f"the {kind.title} have no vector file that follows from their sizes")
    return local.builds[0]


def _computed(local: LocalStudy, build: Build) -> tuple[list[Vector], Verified]:
    """Only of code that has passed the checks, since the file would hand its faults on."""
    job = local.jobs.verify(build)
    (record,) = local.runner.make(job)
    verified = Verified.read(record).judged([Finding.NO_VECTORS])
    if not verified.ok:
        raise Problem(
            f"{build.implementation} gets no vectors: {verified.status}: {verified.reason}"
        )
    if verified.chance:
        raise Problem(f"{build.implementation} gets no vectors, since its output is random")
    assert isinstance(job.request, requests.Verify)
    assert isinstance(job.request.wiring, SimulatorWiring)
    return own_vectors.for_a_file(
        job.request.wiring, Image.open(job.request.image), verified
    ), verified


def vectors(options: argparse.Namespace) -> tuple[bool, str]:
    out = options.out
    if out.exists() or out.is_symlink():
        raise Problem(f"--out: {out} exists already, and is not overwritten")
    if not out.parent.is_dir():
        raise Problem(f"--out: there is no folder {out.parent}")
    asked = own_code.study_of(options, [options.path], targets=options.target)
    with tempfile.TemporaryDirectory(prefix="lwcbench-") as scratch:
        local = LocalStudy(Study(asked, root=Path(scratch) / RESULTS))
        build = _only_build(local, options.path)
        computed, verified = _computed(local, build)
    with out.open("xb") as file:
        file.write(files.render(computed).encode())

    lines = [f"Wrote {len(computed):,} vectors to {out}, from a simulated {build.target}."]
    lines += [NO_PROOF] if Finding.NO_VECTORS in verified.findings else []
    patterns = kinds.named(build.kind).vector_files
    if not any(map(out.match, patterns)):
        lines.append(f"To be found beside the code, the file needs a name like {patterns[0]}.")
    return True, "\n".join(lines)
