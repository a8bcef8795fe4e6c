"""The words in which a finding is explained."""

from collections.abc import Mapping, Sequence

from lwcbench.bench.protocol.harness import Inspection
from lwcbench.kinds import Operation, counting
from lwcbench.model import Finding

MOST_SHOWN = 48  # bytes of one part


def _bytes(count: int) -> str:
    return "1 byte" if count == 1 else f"{count} bytes"


def _content(part: bytes) -> str:
    """Bytes that count up are shown as 00..0f, and equal ones as 16 x ff."""
    if len(part) > 2 and part == counting(len(part), part[0]):
        return f"{part[0]:02x}..{part[-1]:02x}"
    if len(part) > 2 and len(set(part)) == 1:
        return f"{len(part)} x {part[0]:02x}"
    return part[:MOST_SHOWN].hex() + ("..." if len(part) > MOST_SHOWN else "")


def of_input(parts: Mapping[str, bytes]) -> str:
    shown = (f"{name} {_content(part)}" for name, part in parts.items() if part)
    return ", ".join(shown) or "no input"


def of_flaws(
    found: Inspection, registers: Sequence[str], operation: Operation
) -> dict[Finding, str]:
    """`registers` are their names."""
    flaws = {}
    if found.before_output:
        flaws[Finding.WRITES_PAST_OUTPUT] = (
            f"it writes {_bytes(found.before_output)} before the start of its output"
        )
    if found.past_output:
        flaws[Finding.WRITES_PAST_OUTPUT] = (
            f"it writes past the end of its output, by {_bytes(found.past_output)}"
        )
    if numbers := [number for number in range(32) if found.registers >> number & 1]:
        names = (registers[number] if registers else f"r{number}" for number in numbers)
        flaws[Finding.CLOBBERS_REGISTER] = f"it does not restore {', '.join(names)} for its caller"
    damaged = [name for index, name in enumerate(operation.part_names) if found.parts >> index & 1]
    results = {buffer.name for buffer in operation.results}
    if overrun := [name for name in damaged if name in results]:
        what = f"it writes next to its {' and '.join(overrun)}"
        flaws.setdefault(Finding.WRITES_PAST_OUTPUT, what)
    if changed := [name for name in damaged if name not in results]:
        flaws[Finding.WRITES_INPUT] = f"it writes to its {' and '.join(changed)}, or next to it"
    return flaws
