"""Making second builds, and keeping those that pass the vectors. All of them are simulated."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from lwcbench import kinds
from lwcbench.bench.protocol.harness import PAINTS
from lwcbench.build import firmware
from lwcbench.errors import BuildFailure, Glitch
from lwcbench.model import Image, SimulatorWiring, Witness
from lwcbench.model.records import SecondBuilds
from lwcbench.model.result_paths import SecondBuildFiles
from lwcbench.stages import chance, coverage, known_answers, vector_runs
from lwcbench.stages.caller import Caller, calling
from lwcbench.stages.checks.probe import Prober
from lwcbench.stages.known_answers import KnownAnswers, Origin
from lwcbench.stages.second_choice import Planned
from lwcbench.tools.toolchain import Compiler

LONGEST_OUTPUT = 256  # that is looked for, if nothing states a digest's size


def _within_the_budget(caller: Caller, known: KnownAnswers) -> KnownAnswers:
    if all(len(each.valid) <= coverage.SHORT_FILE for each in known.sets):
        return known
    budget = coverage.budget_of_a_second(Prober(caller, known.example(caller.sizes)))
    sets = [
        each._replace(valid=coverage.for_a_second_build(caller.kind, each.valid, budget))
        for each in known.sets
    ]
    return known._replace(sets=sets)


def _written_bytes(image: Image, wiring: SimulatorWiring) -> int:
    with calling(wiring, image) as caller:
        call = caller.kind.headline.call(dict.fromkeys(caller.kind.fields, b"\1"))
        return max(len(caller.output_of(call, paint).rstrip(bytes([paint]))) for paint in PAINTS)


def _passes(image: Image, wiring: SimulatorWiring, origin: Origin) -> bool:
    with suppress(BuildFailure), calling(wiring, image) as caller:
        known = known_answers.read(origin, image.record.sizes)
        if known.sets:
            caller.chance = chance.find(Prober(caller, known.example(caller.sizes)))
        fewer = _within_the_budget(caller, known)
        tally = vector_runs.run(caller, fewer, coverage.EDGES_ALONE, forges=False)
        return bool(tally.passed) or not known.sets
    return False


class _Maker:
    def __init__(self, candidates: list[Planned], origin: Origin, folder: Path) -> None:
        self.candidates, self.origin, self.files = candidates, origin, SecondBuildFiles(folder)
        self._images: dict[int, Image] = {}

    def _image(self, number: int, sizes: dict[str, int]) -> Image:
        """One that was built to find the sizes is kept if it has them."""
        if (kept := self._images.get(number)) and kept.record.sizes in (sizes, {}):
            return kept
        planned, folder = self.candidates[number], self.files.builds / str(number + 1)
        recipe, compiler = planned.recipe.with_sizes(sizes), Compiler.read(planned.compiler)
        image = firmware.make(planned.build, recipe, compiler, planned.harness, folder)
        image.record.write(image.files.record)
        self._images[number] = image
        return image

    def sizes(self) -> dict[str, int]:
        """Where the output's size is the only one, it may be left open. The code then shows it.

        If it cannot, there is still a size with which the chip's own build can say why.
        """
        macros, planned = kinds.named(self.origin.kind).size_fields, self.candidates
        if len(macros) != 1 or not planned or planned[0].recipe.code.sizes:
            return {}
        longest = dict.fromkeys(macros, LONGEST_OUTPUT)
        for number in range(len(planned)):
            image = self._image(number, longest)
            if image.record.ok and image.record.sizes != longest:
                return image.record.sizes
            with suppress(BuildFailure, Glitch):
                if image.record.ok and (written := _written_bytes(image, planned[number].wiring)):
                    return dict.fromkeys(macros, written)
        return longest

    def witnesses(self, sizes: dict[str, int]) -> Iterator[Witness]:
        """Up to the first whose word is final."""
        for number, planned in enumerate(self.candidates):
            if not planned.is_another:
                continue
            image = self._image(number, sizes)
            is_built_anew = image.record.ok and not image.record.has_libraries
            if is_built_anew and _passes(image, planned.wiring, self.origin):
                yield Witness(
                    title=planned.title,
                    folder=image.folder.relative_to(self.files.folder),
                    image_sha256=image.record.image_sha256,
                    wiring=planned.wiring,
                    is_decisive=planned.is_decisive,
                )
                if planned.is_decisive:
                    return


def make(candidates: list[Planned], origin: Origin, folder: Path) -> None:
    """Write the builds and their record."""
    maker = _Maker(candidates, origin, folder)
    maker.files.builds.mkdir(parents=True)
    sizes = maker.sizes()
    SecondBuilds(witnesses=list(maker.witnesses(sizes)), sizes=sizes).write(maker.files.record)
