"""The objects in a source's .a and .o files, of which the link takes those that it needs."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lwcbench.build import elf, objects
from lwcbench.build.elf import Linkage
from lwcbench.build.flags import LINKED, OWN, for_source
from lwcbench.build.foreign import abi, ar
from lwcbench.build.objects import Object, Unit
from lwcbench.build.recipe import Recipe
from lwcbench.build.toolrunner import ToolRunner
from lwcbench.errors import BuildFailure, Status

MOST_BYTES = 500_000_000  # of one file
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
    content: bytes


class Prebuilt(NamedTuple):
    members: list[Member]
    refused: list[Refused]

    def refusal_for(self, symbol: str) -> BuildFailure | None:
        reasons = (each.reason for each in self.refused if symbol.encode() in each.content)
        return next((BuildFailure(Status.BUILD_FAILED, reason) for reason in reasons), None)


def _contents(library: Path) -> Iterator[tuple[str, bytes]]:
    content = library.read_bytes()
    if content.startswith(ar.THIN_MAGIC):
        raise ValueError(
            "it is a thin archive, which only names its objects; make it without ar's T"
        )
    if content.startswith(ar.MAGIC):
        yield from ar.members(content)
    else:
        yield library.name, content


def _misfit(content: bytes, ours: abi.Abi) -> str:
    if content.startswith(BITCODE_MAGIC):
        return WITHOUT_CODE
    if not content.startswith(ELF_MAGIC):
        return "is no ELF object, and so is for another system"
    try:
        if "__gnu_lto_slim" in objects.symbols_of(content)[Linkage.COMMON]:
            return WITHOUT_CODE
        return abi.misfit(abi.of(content), ours)
    except (BuildFailure, struct.error, LookupError, ValueError):
        return "is big-endian or damaged"


def _our_abi(runner: ToolRunner, recipe: Recipe) -> abi.Abi:
    source = runner.write(f"{LINKED}/probe/abi.c", "void lwcbench_probe(void) {}\n")
    runner.compile(source, for_source(recipe.with_code(flags=[]), source), f"{LINKED}/probe/abi.o")
    return abi.of((runner.folder / LINKED / "probe/abi.o").read_bytes())


def read(runner: ToolRunner, recipe: Recipe, first_number: int) -> Prebuilt:
    """A build folder often has an object twice, by itself and in an archive."""
    found, seen = Prebuilt([], []), set[bytes]()
    ours = _our_abi(runner, recipe) if recipe.code.libraries else None
    for library in recipe.code.libraries:
        assert ours
        shown = library.relative_to(recipe.code.root)
        if library.stat().st_size > MOST_BYTES:
            raise BuildFailure(
                Status.BUILD_FAILED, f"{shown} is over the limit of {MOST_BYTES:,} bytes"
            )
        try:
            contents = [
                (name, content) for name, content in _contents(library) if content not in seen
            ]
        except ValueError as error:
            found.refused.append(
                Refused(f"{shown} cannot be linked: {error}", library.read_bytes())
            )
            continue
        for name, content in contents:
            seen.add(content)
            if words := _misfit(content, ours):
                found.refused.append(Refused(f"{shown} {words}", content))
                continue
            file = objects.file_name(first_number + len(found.members), Path(Path(name).stem[:48]))
            unit = Unit(library, [], f"{OWN}/{file}")
            found.members.append(Member(unit, objects.symbols_of(content), content))
    return found


def extract(runner: ToolRunner, member: Member) -> None:
    """Without gcc's own form of the code, which the linker would prefer to the machine code."""
    (runner.folder / member.unit.output).write_bytes(member.content)
    if any(name.startswith(".gnu.lto_") for name in elf.contents(member.content)):
        objects.remove_lto_sections(runner, member)
