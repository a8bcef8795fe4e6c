"""From a compiler's messages to a status and a reason of one line."""

import re

from lwcbench.errors import BuildFailure, Status, ToolFault

# The first character rules out the lines in which the compiler quotes the source.
_MACHINE = re.compile(
    r"^(?=\S)(?!.*#error).*(No space left on device|Disk quota exceeded|Input/output error"
    r"|Cannot allocate memory|Too many open files|Argument list too long|Permission denied"
    r"|memory exhausted|out of memory|error while loading shared libraries"
    r"|\b(Killed|Terminated|Interrupt) (signal|\(program)|terminated with signal (2|9|15)\b).*",
    re.MULTILINE,
)


def machine_fault(diagnostics: str) -> ToolFault | None:
    """The failure, if it says nothing about the code."""
    line = _MACHINE.search(diagnostics)
    return ToolFault(f"the compiler cannot do its work: {line[0]}") if line else None


def failure(diagnostics: str) -> BuildFailure:
    """The reason is the first error, with the name of its file but not the folder."""
    lines = diagnostics.strip().splitlines() or ["the compiler fails without a message"]
    if full := re.search(r"(?:will not fit in|is not within) region .(\w+)", diagnostics):
        memory = "RAM" if full[1] == "data" else "flash"
        return BuildFailure(Status.TOO_LARGE, f"it does not fit the {memory}")
    if large := re.search(
        r"size of (?:array|variable) (.*?) (?:is too large|exceeds)", diagnostics
    ):
        reason = f"its array {large[1]} takes over 32767 bytes, the most that this chip's C allows"
        return BuildFailure(Status.TOO_LARGE, reason)
    telling = re.compile(r"\b[Ee]rror: |undefined reference|multiple definition|truncated to fit")
    # collect2 only sums up, and the linker may stumble over DWARF as it looks for a line's number.
    causes = (line for line in lines if not re.search(r"(?i)^collect2|dwarf error", line))
    first = next(filter(telling.search, causes), lines[0])
    first = re.sub(r"^[^:]*/", "", re.sub(r"^\S*/ld: ", "", first))
    return BuildFailure(Status.BUILD_FAILED, first[:300])
