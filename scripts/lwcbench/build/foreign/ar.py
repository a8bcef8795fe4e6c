"""The members of a static library. `ar x` would lose one of two that have the same name."""

import re
from collections.abc import Iterator

MAGIC, THIN_MAGIC = b"!<arch>\n", b"!<thin>\n"
HEADER_BYTES = 60
_HEADER = re.compile(rb"(.{16}).{32}(\d+) *`\n", re.DOTALL)
_INDEXES = ("/", "/SYM64/", "__.SYMDEF", "__.SYMDEF SORTED")


def members(archive: bytes) -> Iterator[tuple[str, bytes]]:
    """Each one's name and content, in GNU's format or in BSD's. Damage is a ValueError."""
    start, long_names = len(MAGIC), b""
    while start < len(archive):
        header = _HEADER.fullmatch(archive, start, start + HEADER_BYTES)
        if not header or header.end() + int(header[2]) > len(archive):
            raise ValueError("it is cut short or damaged")
        name, size = header[1].rstrip(), int(header[2])
        content = archive[header.end() : header.end() + size]
        start = header.end() + size + size % 2
        if name == b"//":
            long_names = content
            continue
        if found := re.fullmatch(rb"/(\d+)", name):
            name = long_names[int(found[1]) :].partition(b"\n")[0]
        elif found := re.fullmatch(rb"#1/(\d+)", name):
            name, content = content[: int(found[1])].rstrip(b"\0"), content[int(found[1]) :]
        if (text := name.decode(errors="replace")) not in _INDEXES:
            yield text.removesuffix("/"), content
