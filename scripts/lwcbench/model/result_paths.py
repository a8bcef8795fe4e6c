"""Every path under results/. docs/reference/outputs.md says what each file holds."""

from pathlib import Path
from typing import NamedTuple, Self

from lwcbench.model.keys import Build, Case

RESULTS = Path("results")
REFERENCE = RESULTS / "reference"  # the expected results
METRICS, FOOTPRINT = "metrics.csv", "footprint.json"
BY_CHIP = "by-chip"  # among the figures
TABLES = {
    "erank": [".csv", ".md", ".tex"],
    "structure": [".csv", ".md", ".tex"],
    "recommendations": [".csv", ".md", ".tex"],
    "chips": [".md", ".tex"],
    "scaling": [".csv", ".md", ".tex"],
    "ciphers": [".csv", ".md"],
    "permutations": [".md"],
    "findings": [".md"],
}
ANY_BUILD = Build(*"*" * len(Build._fields))  # for a glob


def is_root(folder: Path) -> bool:
    """Whether it is a folder results/ of ours."""
    marks = (folder / name for name in (".stamps", ".tools"))
    return folder.name == RESULTS.name and any(map(Path.exists, marks))


def stamp(root: Path, output: Path) -> Path:
    """That of the job with this first output. `root` is the folder results/."""
    return root / f".stamps/{output.relative_to(root)}.json"


def error(log: Path) -> Path:
    """Why the job with this log has failed."""
    return log.with_suffix(".error")


class ToolPaths(NamedTuple):
    """What all studies share."""

    root: Path = RESULTS

    def toolchain(self, label: str) -> Path:
        return self.root / f".tools/toolchains/{label}.json"

    def engine(self, name: str) -> Path:
        return self.root / f".tools/{name}"

    def harness(self, label: str, target: str) -> Path:
        return self.root / f".tools/harness/{label}/{target}/objects"

    def vectors(self, kind: str, algorithm: str) -> Path:
        return self.root / f".tools/vectors/{kind}/{algorithm}.txt"

    def oracle(self, kind: str, algorithm: str) -> Path:
        return self.root / f".tools/vectors/{kind}/{algorithm}.ref"

    def log(self, *words: str) -> Path:
        return self.root / f".tools/logs/{'-'.join(words)}.log"


class ImageFiles:
    """The files of one compiled build."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.log = folder, folder / "compile.log"
        self.record, self.objects = folder / "build.json", folder / "objects"
        self.elf, self.map = folder / "firmware.elf", folder / "firmware.map"
        self.hex, self.symbols = folder / "firmware.hex", folder / "firmware.sym"
        self.alone_elf, self.alone_map = folder / "alone.elf", folder / "alone.map"
        self.image = [self.record, self.hex, self.symbols]  # all that a chip's behaviour rests on
        self.links = [self.elf, self.map, self.alone_elf, self.alone_map]


class SecondBuildFiles:
    def __init__(self, folder: Path) -> None:
        self.record, self.builds = folder / "second-builds.json", folder / "builds"
        self.folder, self.log = folder, folder / "compile.log"


class BenchPaths:
    """The folder of one study on one bench, and what its benches share."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._study = folder, folder.parent
        self.root = self._study.parent
        self.description, self.replayed = folder / "study.json", folder / "replay.json"
        self.runs, self.metrics = folder / "runs.csv", folder / METRICS
        self.checksums = self.metrics.with_suffix(".sha256")
        self.tables = [self.table(name, suffix) for name in TABLES for suffix in TABLES[name]]
        self.verdicts, self.claims = folder / "claims.csv", folder / "claims.md"
        self.corrections, self.summary = folder / "corrections.csv", folder / "summary.txt"
        self.provenance, self.report = folder / "provenance.json", folder / "report.html"
        self.figures, self.captures = folder / "figures", folder / "captures"
        self.figures_by_chip = self.figures / BY_CHIP
        self.captions = [self.figures / "captions.csv", self.figures / "captions.tex"]

    @classmethod
    def holding(cls, capture: Path) -> Self:
        return cls(capture.parents[1 + len(Build._fields)])

    def image(self, build: Build) -> ImageFiles:
        return ImageFiles(self._study / f"build/{build}")

    def second_builds(self, build: Build) -> SecondBuildFiles:
        return SecondBuildFiles(self._study / f"second-builds/{build}")

    def profiles(self, build: Build) -> Path:
        return self._study / f"profiles/{build}"

    def profile(self, build: Build, case: Case | str, suffix: str) -> Path:
        return self.profiles(build) / f"{case}{suffix}"

    def flashed(self, build: Build) -> Path:
        return self.folder / f"receipts/{build}/flash.json"

    def verified(self, build: Build) -> Path:
        return self.folder / f"receipts/{build}/verify.json"

    def footprint(self, build: Build) -> Path:
        return self.captures / f"{build}/{FOOTPRINT}"

    def capture(self, build: Build, case: Case | str) -> Path:
        return self.captures / f"{build}/{case}.npz"

    def archive(self, build: Build) -> Path:
        """No rule owns it, so that no run can delete it."""
        return self.folder / f"archive/{build}"

    def table(self, name: str, suffix: str = "") -> Path:
        return self.folder / f"{name}{suffix}"

    def figure(self, name: str, suffix: str) -> Path:
        return self.figures / f"{name}{suffix}"

    def log(self, name: str, build: Build | None = None) -> Path:
        return self.folder / "logs" / str(build or "") / f"{name}.log"
