"""From a compiler's messages to a status and a reason of one line."""

import re
from dataclasses import dataclass

from lwcbench.errors import BuildFailure, Status, TooLarge, ToolFault

# The first character rules out the lines in which the compiler quotes the source.
_MACHINE = re.compile(
    r"^(?=\S)(?!.*#error).*(No space left on device|Disk quota exceeded|Input/output error"
    r"|Cannot allocate memory|Too many open files|Argument list too long|Permission denied"
    r"|memory exhausted|out of memory|error while loading shared libraries"
    r"|\b(Killed|Terminated|Interrupt) (signal|\(program)|terminated with signal (2|9|15)\b).*",
    re.MULTILINE,
)


# What a compiler says of another family's assembly or headers.
_FOREIGN_ERROR = re.compile(
    r": Error: |unknown register name|impossible constraint|in 'asm'"
    r"|(intrin|arm_neon|altivec|riscv_vector|avr/\w+)\.h: No such file"
)
# And of instructions that only a larger core of its own family has.
_LARGER_CORE = re.compile(
    r"selected (processor|FPU|architecture) does not support|extension .* required"
    r"|cannot honor width suffix|unshifted register required|lo register required"
    r"|NEON intrinsics not available|arm_neon\.h:\d+"
)
_LARGE_ARRAY = re.compile(r"size of (?:array|variable) (.*?) (?:is too large|exceeds)")
_UNDEFINED = re.compile(r"undefined reference to .(?:\w+::)*(\w+)")


@dataclass(eq=False)
class CompileFailure(BuildFailure):
    """Code that does not compile or link, and what is known of the cause."""

    reason: str
    missing_symbol: str | None = None
    lacks_entry_point: bool = False
    lacks_a_file: bool = False
    is_for_another_chip: bool = False
    needs_a_larger_core: bool = False

    def __post_init__(self) -> None:
        super().__init__(Status.BUILD_FAILED, self.reason)
        self.is_for_another_chip |= self.needs_a_larger_core
        self.needs_another_system = self.lacks_a_file or self.is_for_another_chip


def machine_fault(diagnostics: str) -> ToolFault | None:
    """The failure, if it says nothing about the code."""
    line = _MACHINE.search(diagnostics)
    return ToolFault(f"the compiler cannot do its work: {line[0]}") if line else None


def lacks_memory(diagnostics: str) -> bool:
    return any("memory" in line[1] for line in _MACHINE.finditer(diagnostics))


def failure(diagnostics: str) -> BuildFailure:
    """The reason is the first error, with the name of its file but not the folder."""
    lines = diagnostics.strip().splitlines() or ["the compiler fails without a message"]
    if full := re.search(r"(?:will not fit in|is not within) region .(\w+)", diagnostics):
        memory = "RAM" if full[1] == "data" else "flash"
        return TooLarge(f"it does not fit the {memory}")
    if large := _LARGE_ARRAY.search(diagnostics):
        reason = f"its array {large[1]} takes over 32767 bytes, the most that this chip's C allows"
        return TooLarge(reason)
    telling = re.compile(r"\b[Ee]rror: |undefined reference|multiple definition|truncated to fit")
    # collect2 only sums up, and the linker may stumble over DWARF as it looks for a line's number.
    causes = (line for line in lines if not re.search(r"(?i)^collect2|dwarf error", line))
    first = next(filter(telling.search, causes), lines[0])
    first = re.sub(r"^[^:]*/", "", re.sub(r"^\S*/ld: ", "", first))
    undefined = _UNDEFINED.search(first)
    return CompileFailure(
        first[:300],
        missing_symbol=undefined[1] if undefined else None,
        lacks_a_file="No such file" in first,
        is_for_another_chip=bool(_FOREIGN_ERROR.search(first)),
        needs_a_larger_core=bool(_LARGER_CORE.search(first)),
    )
