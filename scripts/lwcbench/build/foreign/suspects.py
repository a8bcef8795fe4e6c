"""What can make a build fail on the chip although its algorithm is right.

These are found at compile time, but they are told only if the build does fail.
"""

import re
from pathlib import Path

from lwcbench import kinds
from lwcbench.build import elf
from lwcbench.build.compiling import Compiled
from lwcbench.build.elf import Linkage
from lwcbench.catalog import directives
from lwcbench.catalog.folders import ASSEMBLY_SUFFIXES

CLANGS_FAULT = (
    "clang is known to misplace the arguments that lie on the stack, on an AVR with return "
    "addresses of 3 bytes as this one; use gcc, or a chip such as the atmega328p"
)
AVR_REGISTER_ARGUMENTS = 6  # at most, in its 18 bytes, if one is a length of 64 bits
_SHORTER_INTEGER = re.compile(r"\b(size_t|int|short|long|unsigned|u?int(8|16|32)_t)\b")
_LONG_INTEGER = re.compile(r"\blong\s+(unsigned\s+)?long\b|64")


def _compiled_entry_points(kind: kinds.Kind, compiled: Compiled) -> dict[kinds.Function, Path]:
    """The source of each entry point that is not written in assembly."""
    return {
        function: found.unit.source
        for function in kind.functions.values()
        for found in compiled.chosen
        if compiled.functions[function.name] in found.symbols[Linkage.STRONG]
        and found.unit.source.suffix not in ASSEMBLY_SUFFIXES
    }


def _difference(theirs: list[str], ours: list[str]) -> str | None:
    """Only what changes where an argument lies counts. A type of the code's own may be right."""
    if len(theirs) != len(ours):
        return f"it has {len(theirs)} in place of {len(ours)}"
    for their, our in zip(theirs, ours, strict=True):
        is_shorter = _SHORTER_INTEGER.search(their) and not _LONG_INTEGER.search(their)
        if "long long" in our and is_shorter:
            return f"it has `{their}` in place of `{our}`"
    return None


def other_parameters(kind: kinds.Kind, compiled: Compiled) -> str:
    for function, source in _compiled_entry_points(kind, compiled).items():
        theirs = directives.parameters(directives.text_of(source), function.name)
        if theirs and (difference := _difference(theirs, function.parameters.split(", "))):
            whose = "NIST's" if kind.wrapper else "those of our interface"
            return (
                f"the parameters of {function.name} are not {whose}: {difference}. Change them, "
                "or rename the function and give `call` (--call)"
            )
    return ""


def meets_clangs_fault(kind: kinds.Kind, compiled: Compiled) -> bool:
    """Some arguments of its own then lie on the stack, as those of an authenticated cipher do."""
    functions = _compiled_entry_points(kind, compiled)
    return any(len(each.parameters.split(",")) > AVR_REGISTER_ARGUMENTS for each in functions)


def has_long_return_addresses(program: Path) -> bool:
    return elf.avr_architecture(program) in (6, 106, 107)  # avr6, avrxmega6 and avrxmega7
