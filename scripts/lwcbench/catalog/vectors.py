"""Known-answer files. Those of NIST's competition have records of `Name = HEX` lines."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from lwcbench import kinds
from lwcbench.catalog.foreign import key_vectors, validation_vectors
from lwcbench.catalog.foreign.validation_vectors import Tests
from lwcbench.errors import Problem
from lwcbench.kinds import Vector

HEAD_CHARS = 8192  # a file shows its format within its first records
_CAVP_LINE = re.compile(r"(?im)^\s*(\[.*\]\s*$|Len\s*=)")


def render(vectors: Iterable[Vector]) -> str:
    """Byte for byte as NIST's generator writes them."""
    return "".join(
        f"Count = {count}\n"
        + "".join(f"{name} = {value.hex().upper()}\n" for name, value in vector.items())
        + "\n"
        for count, vector in enumerate(vectors, 1)
    )


def files_in(folder: Path, of_kinds: Iterable[str]) -> list[Path]:
    patterns = (pattern for kind in of_kinds for pattern in kinds.named(kind).vector_files)
    ours = sorted(file for pattern in patterns for file in folder.glob(pattern))
    return ours + validation_vectors.files_in(folder)


def files_at(path: Path, kind: str) -> list[Path]:
    """The file itself, or those in the folder."""
    found = files_in(path, [kind]) if path.is_dir() else [path]
    if not found:
        raise Problem(f"`vectors` (--vectors): {path} has no file of vectors")
    return found


def tests_in(path: Path, fields: Sequence[str]) -> Tests:
    """Those with these fields, from a file of the competition, CAVP, ACVP or Wycheproof."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    if "SK" in fields and path.suffix.lower() in (".json", ".rsp"):
        return key_vectors.read(path, text, list(fields))
    if path.suffix.lower() == ".json":
        return validation_vectors.from_json(path, list(fields))
    if path.suffix.lower() == ".rsp" or _CAVP_LINE.search(text, 0, HEAD_CHARS):
        return validation_vectors.from_cavp(path, text, list(fields))
    return Tests(list(_from_competition(path, text, tuple(fields))), [])


def read(path: Path, fields: Sequence[str]) -> list[Vector]:
    return tests_in(path, fields).valid


def is_of_an_xof(path: Path) -> bool:
    """Its name or its heading says so."""
    with path.open("rb") as file:
        return bool(re.search(rb"(?i)xof|shake", os.fsencode(path.name) + file.read(HEAD_CHARS)))


@lru_cache(maxsize=16)  # every build of an algorithm reads the same megabyte
def _from_competition(path: Path, text: str, fields: tuple[str, ...]) -> list[Vector]:
    """Every record, each of which must have these fields. Names may be in any letter case."""
    names = {name.casefold(): name for name in fields}
    records: dict[int, Vector] = {}
    record: Vector | None = None
    for number, line in enumerate(text.splitlines(), 1):
        name, equals, value = line.partition("=")
        name = name.strip().casefold()
        if name == "count" and equals:
            record = records[number] = {}
        elif name in names and equals and record is not None and names[name] not in record:
            try:
                record[names[name]] = bytes.fromhex(value.strip())
            except ValueError:
                raise Problem(f"{path}, line {number}: {names[name]} is not hexadecimal") from None
        elif name and not name.startswith("#"):
            raise Problem(f"{path}, line {number}: did not expect {line.strip()[:40]!r}")

    for number, record in records.items():
        if missing := [name for name in names.values() if name not in record]:
            raise Problem(f"{path}, line {number}: the record has no {' or '.join(missing)}")
    if not records:
        raise Problem(f"{path} holds no vectors")
    return list(records.values())


def from_hex(record: Mapping[str, str]) -> Vector:
    return {name: bytes.fromhex(value) for name, value in record.items()}


def example(vectors: Iterable[Vector]) -> Vector:
    """A record that shows the algorithm's sizes: the first with the fewest empty fields."""
    return max(vectors, key=lambda vector: sum(map(bool, vector.values())))
