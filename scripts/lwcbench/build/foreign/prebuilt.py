"""The objects in a source's .a and .o files, of which the link takes those that it needs."""

import re
import struct
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lwcbench.build import elf, objects
from lwcbench.build.flags import LINKED, OWN
from lwcbench.build.foreign import abi, ar
from lwcbench.build.objects import Object, Unit
from lwcbench.build.recipe import Recipe
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.catalog.foreign.boundary import Boundary, refusal
from lwcbench.errors import BuildFailure, Status

MOST_BYTES = 500_000_000  # of one file
MOST_LETTERS = 48  # of a member's name
ELF_MAGIC, BITCODE_MAGIC = b"\x7fELF", b"BC\xc0\xde"
WITHOUT_CODE = (
    "holds no machine code, since it was compiled with -flto; add -ffat-lto-objects, or leave "
    "-flto out"
)
_PRODUCER = re.compile(r"(rustc|clang|GCC)(?::| version)(?: \(.*?\))? (\d[\w.]*)")


@dataclass(eq=False)
class Member(Object):
    content: bytes

    @property
    def producer(self) -> str:
        """The compiler that it names, as in `rustc 1.95.0`."""
        comment = elf.contents(self.content).get(".comment", b"").decode(errors="replace")
        found = _PRODUCER.search(comment)
        return f"{found[1].lower()} {found[2]}" if found else ""


class Refused(NamedTuple):
    """It is no error until the link misses something that it may have."""

    reason: str
    may_define: Callable[[str], bool] = lambda _: True


class Prebuilt(NamedTuple):
    members: list[Member]
    refused: list[Refused]

    def refusal_for(self, symbol: str) -> BuildFailure | None:
        reasons = (each.reason for each in self.refused if each.may_define(symbol))
        return next((BuildFailure(Status.BUILD_FAILED, reason) for reason in reasons), None)


def _contents(library: Path, boundary: Boundary | None) -> list[tuple[str, bytes]]:
    """Each object's name and content. What stands in the way is a ValueError."""
    if boundary and not boundary.holds(library):
        raise ValueError(refusal("it leads to", library))
    if library.stat().st_size > MOST_BYTES:
        raise ValueError(f"it is over the limit of {MOST_BYTES:,} bytes")
    content = library.read_bytes()
    if content.startswith(ar.THIN_MAGIC):
        raise ValueError("it is a thin archive, which only names its objects; make it without T")
    return list(ar.members(content)) if content.startswith(ar.MAGIC) else [(library.name, content)]


def _judged(unit: Unit, shown: Path, content: bytes, ours: abi.Abi) -> Member | Refused:
    def unreadable(words: str) -> Refused:
        return Refused(f"{shown} {words}", lambda symbol: symbol.encode() in content)

    if content.startswith(BITCODE_MAGIC):
        return unreadable(WITHOUT_CODE)
    if not content.startswith(ELF_MAGIC):
        return unreadable("is no ELF object, and so is for another system")
    try:
        member, theirs = Member(unit, objects.symbols_of(content), content), abi.of(content)
    except (BuildFailure, struct.error, LookupError, ValueError):
        return unreadable("is big-endian or damaged")
    if member.defines("__gnu_lto_slim"):
        return unreadable(WITHOUT_CODE)
    words = abi.misfit(theirs, ours)
    return Refused(f"{shown} {words}", member.defines) if words else member


def _our_abi(runner: ToolRunner, recipe: Recipe) -> abi.Abi:
    source = runner.write(f"{LINKED}/probe/abi.c", "void lwcbench_probe(void) {}\n")
    runner.compile(source, recipe.target_flags, f"{LINKED}/probe/abi.o")
    return abi.of((runner.folder / LINKED / "probe/abi.o").read_bytes())


def read(runner: ToolRunner, recipe: Recipe, first_number: int) -> Prebuilt:
    """A build folder often has an object twice, by itself and in an archive."""
    if not recipe.code.libraries:
        return Prebuilt([], [])
    ours, found = _our_abi(runner, recipe), dict[bytes | Path, Member | Refused]()
    for library in recipe.code.libraries:
        shown = library.relative_to(recipe.code.root)
        try:
            contents = _contents(library, recipe.code.boundary)
        except ValueError as error:
            found[library], contents = Refused(f"{shown} cannot be linked: {error}"), []
        for name, content in contents:
            if content not in found:
                file = objects.file_name(first_number + len(found), Path(name[:MOST_LETTERS]))
                found[content] = _judged(Unit(library, [], f"{OWN}/{file}"), shown, content, ours)
    members = [each for each in found.values() if isinstance(each, Member)]
    return Prebuilt(members, [each for each in found.values() if isinstance(each, Refused)])


def extract(runner: ToolRunner, member: Member) -> None:
    """Without gcc's own form of the code, which the linker would prefer to the machine code."""
    (runner.folder / member.unit.output).write_bytes(member.content)
    if objects.has_lto_sections(runner, member):
        objects.remove_lto_sections(runner, member)
