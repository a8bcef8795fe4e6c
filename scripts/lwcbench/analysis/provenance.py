"""Where a study's numbers come from."""

import json
import platform
import subprocess
from importlib import metadata

from lwcbench import __version__
from lwcbench.errors import Status
from lwcbench.model import ROOT, KatMode, Record, capturefile
from lwcbench.model.capturefile import Capture
from lwcbench.model.settings import AnySettings
from lwcbench.model.terms import BenchName
from lwcbench.study.config import Config
from lwcbench.study.description import Description, TargetFacts

PACKAGES = ["snakemake", "numpy", "pandas", "scipy", "matplotlib", "pyelftools", "chipwhisperer"]


class CaptureOrigin(Record):
    status: Status
    settings: AnySettings | None
    retries: list[str]


class BuildOrigin(Record):
    compiler: str
    flags: list[str]
    build_id: str | None
    image_sha256: str | None
    kat: KatMode | None
    vectors_passed: int | None
    vectors_skipped: int | None
    captures: dict[str, CaptureOrigin]  # by case


class Provenance(Record):
    lwcbench: str
    commit: str | None
    uncommitted_changes: bool | None
    bench: BenchName
    config: Config
    targets: dict[str, TargetFacts]
    compilers: list[str]
    packages: dict[str, str]
    builds: dict[str, BuildOrigin]


def _git(*arguments: str) -> str | None:
    try:
        done = subprocess.run(["git", "-C", ROOT, *arguments], capture_output=True, text=True)
    except FileNotFoundError:
        return None
    return None if done.returncode else done.stdout.strip()


def _installed(name: str) -> metadata.Distribution | None:
    return next(iter(metadata.distributions(name=name)), None)


def _commit() -> tuple[str | None, bool | None]:
    """The commit of the checkout, or of the repository that pip installed from, and whether there
    are uncommitted changes."""
    if (ROOT / ".git").exists():
        return _git("rev-parse", "HEAD"), bool(_git("status", "--porcelain"))
    installed = _installed("lwcbench")
    origin = installed.read_text("direct_url.json") if installed else None
    return json.loads(origin or "{}").get("vcs_info", {}).get("commit_id"), None


def _capture_origin(capture: Capture) -> CaptureOrigin:
    header = capture.header
    retries = [*header.flash_retries, *header.verify_retries]
    retries += [retry for run in capture.runs for retry in run.retries]
    return CaptureOrigin(status=header.status, settings=header.settings, retries=retries)


def collect(study: Description) -> Provenance:
    builds: dict[str, BuildOrigin] = {}
    for row in study.rows:
        capture = capturefile.load(row.capture)
        of_the_build = capture.header.model_dump(include=set(BuildOrigin.model_fields))
        origin = builds.setdefault(str(row.build), BuildOrigin(**of_the_build, captures={}))
        origin.captures[str(row.case)] = _capture_origin(capture)

    commit, uncommitted_changes = _commit()
    packages = {name: found.version for name in PACKAGES if (found := _installed(name))}
    return Provenance(
        lwcbench=__version__,
        commit=commit,
        uncommitted_changes=uncommitted_changes,
        bench=study.config.bench,
        config=study.config,
        targets=study.targets,
        compilers=list(dict.fromkeys(build.compiler for build in builds.values())),
        packages={"python": platform.python_version(), **packages},
        builds=builds,
    )
