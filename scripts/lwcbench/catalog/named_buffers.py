"""The buffers of a function, as its user writes them: `key:32`, or `point:0x0900`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from lwcbench.model.form import MOST_BUFFERS, NamedBuffer
from lwcbench.model.keys import MOST_BYTES_AT_ONCE

_ENTRY = re.compile(r"\s*([A-Za-z_]\w*)\s*:\s*(?:(\d{1,9})|0[xX]([0-9A-Fa-f\s]+))\s*", re.ASCII)


def as_entries(value: Any) -> Any:
    """One entry is a list of one. YAML would make a number of `point: 0x09`, and lose its zeros."""
    if isinstance(value, Mapping):
        raise ValueError("it should be a list such as ['key:32'], with no space after a colon")
    return [value] if isinstance(value, str) else value


def _parsed(entry: str) -> tuple[str, int, str | None]:
    """The name, the size, and the bytes in hexadecimal if they are given."""
    found = _ENTRY.fullmatch(entry)
    if not found:
        raise ValueError("it should be NAME:BYTES or NAME:0xHEX, such as key:32 or point:0x0900")
    digits = found[3] and "".join(found[3].split()).lower()
    if digits and len(digits) % 2:
        raise ValueError("it should have two hexadecimal digits for each byte")
    size = int(found[2]) if found[2] else len(digits) // 2
    if not 1 <= size <= MOST_BYTES_AT_ONCE:
        raise ValueError(f"it should have from 1 to {MOST_BYTES_AT_ONCE:,} bytes")
    return found[1], size, digits


def checked(entry: str) -> str:
    _parsed(entry)
    return entry


def _with_expectation(buffer: NamedBuffer | None, name: str, digits: str | None) -> NamedBuffer:
    if not buffer:
        raise ValueError(f"`expect` names {name}, which is no `secret`, `public` or `buffer`")
    if not digits or len(digits) != 2 * buffer.size:
        raise ValueError(f"`expect` should give all {buffer.size} bytes of {name}, as {name}:0xHEX")
    return buffer.replaced(expected=digits)


def of(
    secret: Sequence[str], public: Sequence[str], blank: Sequence[str], expect: Sequence[str]
) -> list[NamedBuffer]:
    """A blank buffer starts as zeros. A mistake is a ValueError."""
    found: dict[str, NamedBuffer] = {}
    for entries, is_secret, is_blank in [
        (secret, True, False),
        (public, False, False),
        (blank, False, True),
    ]:
        for name, size, digits in map(_parsed, entries):
            if name in found:
                raise ValueError(f"two buffers have the name {name}")
            fixed = digits or ("00" * size if is_blank else None)
            found[name] = NamedBuffer(name=name, size=size, is_secret=is_secret, fixed=fixed)
    if len(found) > MOST_BUFFERS:
        raise ValueError(f"there are {len(found)} buffers, over the limit of {MOST_BUFFERS}")
    for name, _, digits in map(_parsed, expect):
        found[name] = _with_expectation(found.get(name), name, digits)
    return list(found.values())
