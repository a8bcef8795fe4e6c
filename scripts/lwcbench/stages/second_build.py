"""Making second builds, and keeping those that pass the vectors. All of them are simulated."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lwcbench import kinds
from lwcbench.bench.connection import connect
from lwcbench.bench.protocol.harness import PAINTS
from lwcbench.build import firmware
from lwcbench.errors import BuildFailure, Glitch
from lwcbench.model.image import Image
from lwcbench.model.result_paths import SecondBuildFiles
from lwcbench.model.wiring import SimulatorWiring
from lwcbench.model.witnesses import SecondBuilds, Witness
from lwcbench.stages import coverage, known_answers, vector_runs
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks.probe import Prober
from lwcbench.stages.known_answers import KnownAnswers
from lwcbench.stages.second_choice import Request
from lwcbench.tools.toolchain import Compiler

LONGEST_OUTPUT = 256  # that is looked for, if nothing states a digest's size


class Tools(NamedTuple):
    """What building for a target and simulating it takes."""

    compiler: Compiler
    shared_harness: Path
    wiring: SimulatorWiring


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
        self._images: dict[int, Image] = {}

    def _image(self, number: int, sizes: dict[str, int]) -> Image:
        """One that was built to find the sizes is kept if it has them."""
        if (kept := self._images.get(number)) and kept.record.sizes in (sizes, {}):
            return kept
        planned, folder = (
            self.asked.candidates[number],
            SecondBuildFiles(self.folder).builds / str(number + 1),
        )
        compiler, harness, _ = self.tools[planned.build.target]
        image = firmware.make(
            planned.build, planned.recipe.with_sizes(sizes), compiler, harness, folder
        )
        image.record.write(image.files.record)
        self._images[number] = image
        return image

    def _written_bytes(self, image: Image) -> int:
        with connect(self.tools[image.record.build.target].wiring, image) as bench:
            bench.device.flash()
            caller = Caller(bench.device)
            call = caller.kind.headline.call(dict.fromkeys(caller.kind.fields, b"\1"))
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
                    image_sha256=image.record.image_sha256,
                    wiring=self.tools[planned.build.target].wiring,
                    is_decisive=planned.is_decisive,
                )
                if planned.is_decisive:
                    return


def make(asked: Request, tools: Mapping[str, Tools], folder: Path) -> None:
    """Write the builds and their record. `tools` is keyed by target."""
    files, maker = SecondBuildFiles(folder), _Maker(asked, tools, folder)
    files.builds.mkdir(parents=True)
    sizes = maker.sizes()
    SecondBuilds(witnesses=list(maker.witnesses(sizes)), sizes=sizes).write(files.record)
