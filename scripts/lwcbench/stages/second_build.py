"""Making second builds, and keeping those that pass the vectors. All of them are simulated."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lwcbench import kinds
from lwcbench.bench.connection import connect
from lwcbench.bench.protocol.harness import PAINTS
from lwcbench.build import firmware
from lwcbench.build.recipe import Recipe
from lwcbench.errors import BuildFailure, Glitch
from lwcbench.model import readlist
from lwcbench.model.image import Image
from lwcbench.model.keys import Call
from lwcbench.model.records import BuildText, Record
from lwcbench.model.wiring import Wiring
from lwcbench.model.witnesses import SecondBuilds, Witness
from lwcbench.stages import coverage, known_answers, vector_runs
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks.probe import Prober
from lwcbench.stages.known_answers import KnownAnswers, Origin
from lwcbench.tools.toolchain import Compiler

RECORD, BUILDS = "second-builds.json", "builds"
LONGEST_OUTPUT = 256  # that is looked for, if nothing states a digest's size


class Planned(Record):
    """A candidate, as a job gets it."""

    build: BuildText
    recipe: Recipe
    title: str
    is_decisive: bool
    is_another: bool


class Request(Record):
    candidates: list[Planned]
    origin: Origin


class Tools(NamedTuple):
    """What building for a target and simulating it takes."""

    compiler: Compiler
    shared_harness: Path
    wiring: Wiring


def _within_the_budget(caller: Caller, known: KnownAnswers, sizes: dict[str, int]) -> KnownAnswers:
    if all(len(each.valid) <= coverage.SHORT_FILE for each in known.sets):
        return known
    budget = coverage.budget_of_a_second(Prober(caller, known.example(sizes)))
    sets = [
        each._replace(valid=coverage.for_a_second_build(caller.kind, each.valid, budget))
        for each in known.sets
    ]
    return known._replace(sets=sets)


class _Maker:
    def __init__(self, asked: Request, tools: Mapping[str, Tools], folder: Path) -> None:
        self.asked, self.tools, self.folder = asked, tools, folder
        self.read: list[Path] = []
        self._images: dict[int, Image] = {}

    def _image(self, number: int, sizes: dict[str, int]) -> Image:
        """One that was built to find the sizes is kept if it has them."""
        if (kept := self._images.get(number)) and kept.record.sizes in (sizes, {}):
            return kept
        planned, folder = self.asked.candidates[number], self.folder / BUILDS / str(number + 1)
        compiler, harness, _ = self.tools[planned.build.target]
        image = firmware.make(
            planned.build, planned.recipe.with_sizes(sizes), compiler, harness, folder
        )
        image.record.write(folder / "build.json")
        self.read += map(Path.absolute, map(Path, readlist.read(folder / readlist.NAME)))
        self._images[number] = image
        return image

    def _written_bytes(self, image: Image) -> int:
        with connect(self.tools[image.record.build.target].wiring, image) as bench:
            bench.device.flash()
            caller, call = Caller(bench.device), Call(0, 1, 0, b"\1")
            outputs = {paint: caller.output_of(call, paint) for paint in PAINTS}
        return max(len(output.rstrip(bytes([paint]))) for paint, output in outputs.items())

    def sizes(self) -> dict[str, int]:
        """Where the output's size is the only one, it may be left open. The code then shows it.

        If it cannot, there is still a size with which the chip's own build can say why.
        """
        macros, planned = kinds.named(self.asked.origin.kind).size_fields, self.asked.candidates
        if len(macros) > 1 or not planned or planned[0].recipe.code.sizes:
            return {}
        longest = dict.fromkeys(macros, LONGEST_OUTPUT)
        for number in range(len(planned)):
            image = self._image(number, longest)
            if image.record.ok and image.record.sizes != longest:
                return image.record.sizes
            with suppress(BuildFailure, Glitch):
                if image.record.ok and (written := self._written_bytes(image)):
                    return dict.fromkeys(macros, written)
        return longest

    def _passes(self, image: Image) -> bool:
        origin = self.asked.origin
        try:
            known = known_answers.read(origin, image.record.sizes)
            with connect(self.tools[image.record.build.target].wiring, image) as bench:
                bench.device.flash()
                caller = Caller(bench.device)
                fewer = _within_the_budget(caller, known, image.record.sizes)
                tally = vector_runs.run(caller, fewer, coverage.EDGES_ALONE, forges=False)
        except BuildFailure:
            return False
        return bool(tally.passed) or not known.sets

    def witnesses(self, sizes: dict[str, int]) -> Iterator[Witness]:
        """Up to the first whose word is final."""
        for number, planned in enumerate(self.asked.candidates):
            if not planned.is_another:
                continue
            image = self._image(number, sizes)
            if image.record.ok and self._passes(image):
                yield Witness(
                    title=planned.title,
                    folder=image.folder.relative_to(self.folder),
                    wiring=self.tools[planned.build.target].wiring,
                    is_decisive=planned.is_decisive,
                )
                if planned.is_decisive:
                    return


def make(asked: Request, tools: Mapping[str, Tools], folder: Path) -> None:
    """Write RECORD, BUILDS and the list of what was read. `tools` is keyed by target."""
    shutil.rmtree(folder / BUILDS, ignore_errors=True)
    (folder / BUILDS).mkdir(parents=True)
    maker = _Maker(asked, tools, folder)
    sizes = maker.sizes()
    SecondBuilds(witnesses=list(maker.witnesses(sizes)), sizes=sizes).write(folder / RECORD)
    readlist.write(folder / readlist.NAME, maker.read)
