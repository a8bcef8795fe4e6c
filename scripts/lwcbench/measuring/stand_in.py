"""A host build of other people's code, which stands in for the vectors that it lacks.

If it reproduces SUPERCOP's checksum, its outputs are as good as vectors. Otherwise they only show
that the chip computes what the host does, and the build gets the finding `no-vectors`.
"""

from functools import partial
from pathlib import Path

from lwcbench.build import harness, host, ingredients, linking, preparing
from lwcbench.build.recipe import Recipe
from lwcbench.build.workshop import Workshop
from lwcbench.catalog import Implementation, kinds, supercop, vectors
from lwcbench.measuring import checksum
from lwcbench.model import readlist
from lwcbench.model.errors import Problem, ToolFault
from lwcbench.model.keys import Call
from lwcbench.model.records import Record, StandIn
from lwcbench.model.terms import Status
from lwcbench.tools.host import HostTools

RECORD, PROGRAM, VECTORS = "stand-in.json", "program", "vectors.txt"
LONGEST_OUTPUT = 256  # that is looked for, if nothing states a digest's size


class Request(Record):
    recipe: Recipe
    checksum: str | None


def chosen_for(implementation: Implementation) -> Implementation:
    """With a checksum to prove it, the algorithm's portable code can stand in for its assembly."""
    if implementation.home and implementation.checksum_file:
        return supercop.portable(implementation.home) or implementation
    return implementation


def request(kind: str, implementation: Implementation) -> Request:
    file = implementation.checksum_file
    return Request(
        recipe=ingredients.for_host_build(kind, chosen_for(implementation)),
        checksum=file.read_text("utf-8-sig", "replace").strip().lower() if file else None,
    )


def _build(workshop: Workshop, recipe: Recipe) -> dict[str, int]:
    """Write PROGRAM, and return the code's sizes."""
    compiled = preparing.prepare(workshop, recipe)
    linking.hide(workshop, recipe, compiled)
    (main,) = recipe.harness.core
    parts = [str(main.absolute()), harness.compile_adapter(workshop, recipe), linking.HIDDEN]
    workshop.gcc(*recipe.harness.flags, *parts, "-Wl,--gc-sections", "-lm", "-o", PROGRAM)
    return compiled.sizes


def _open_size(recipe: Recipe) -> dict[str, int]:
    """Where the output's size is the only one, the code need not state it."""
    macros = kinds.named(recipe.code.kind).size_fields
    return dict.fromkeys(macros, LONGEST_OUTPUT) if len(macros) == 1 else {}


def _build_whatever_its_size(workshop: Workshop, recipe: Recipe) -> dict[str, int]:
    """An output whose size is not stated is as long as the code writes."""
    longest = _open_size(recipe)
    sizes = _build(workshop, recipe.with_code(sizes=longest))
    if sizes != longest:
        return sizes
    calls = [Call(0, length, 0, kinds.counting(length, 1)) for length in range(1, 33)]
    outputs = host.evaluate(workshop.folder / PROGRAM, calls)
    written = max(len(output.rstrip(b"\0")) for output in outputs)
    if not written:
        raise Problem("it writes no output")
    return _build(workshop, recipe.with_code(sizes=dict.fromkeys(longest, written)))


def _generate(workshop: Workshop, asked: Request) -> StandIn:
    kind = kinds.named(asked.recipe.code.kind)
    sizes = _build_whatever_its_size(workshop, asked.recipe)
    evaluate = partial(host.evaluate, workshop.folder / PROGRAM)
    if asked.checksum and (found := checksum.compute(kind, sizes, evaluate)) != asked.checksum:
        reason = (
            f"on the host, {asked.recipe.code.root.name} gives the checksum {found[:16]}..., but "
            f"checksumsmall has {asked.checksum[:16]}..."
        )
        return StandIn(status=Status.WRONG_OUTPUT, reason=reason, sizes=sizes)
    official, further = kind.generate(kind.example_of(sizes), evaluate)
    (workshop.folder / VECTORS).write_text(vectors.render(official + further), encoding="utf-8")
    return StandIn(has_checksum=bool(asked.checksum), sizes=sizes)


def make(asked: Request, folder: Path) -> None:
    """Write RECORD, and PROGRAM and VECTORS if its status is ok."""
    folder.mkdir(parents=True, exist_ok=True)
    workshop = Workshop(HostTools(), folder)
    try:
        made = _generate(workshop, asked)
    except ToolFault:
        raise
    except Problem as problem:
        cause = str(problem).replace(f"{folder / PROGRAM}", "it").splitlines()[0]
        reason = f"it has no vectors, and a host build cannot stand in for them: {cause}"
        # With some size to go by, the chip's own compiler can say what is wrong with the code.
        made = StandIn(status=Status.NO_VECTORS, reason=reason, sizes=_open_size(asked.recipe))
    made.write(folder / RECORD)
    readlist.write(folder / readlist.NAME, workshop.files_read)
