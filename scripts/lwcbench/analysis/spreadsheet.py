"""Reading a CSV file as people save it."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lwcbench.errors import Problem
from lwcbench.model.csvfile import unguard
from lwcbench.model.yamlfile import content_of

MAX_BYTES, MAX_ROWS = 10_000_000, 20_000
DELIMITERS = ",;\t|"
END = "\N{SYMBOL FOR END OF TEXT}"  # a last line of our own, which only an open quote can swallow
_SPACING = re.compile("(?<=\\d)[\\s'\N{RIGHT SINGLE QUOTATION MARK}](?=\\d{3}(?!\\d))")


def _squash(heading: str) -> str:
    """The heading without case, spaces and punctuation, so that `ROM (bytes)` is `rom_bytes`."""
    return re.sub(r"[\W_]", "", heading.casefold().replace("\N{GREEK SMALL LETTER MU}", "u"))


def _clean(cell: str) -> str:
    """The cell without control characters, odd spaces and split accents."""
    words = re.sub(r"[\x00-\x1f\x7f]", " ", unicodedata.normalize("NFC", cell)).split()
    return unguard(" ".join(words))


def _readings(text: str) -> dict[str, float]:
    """For each decimal mark with which the text is a number, that number."""
    plain = _SPACING.sub("", unicodedata.normalize("NFKC", text)).replace("\N{MINUS SIGN}", "-")
    found = {}
    for mark, other in [(".", ","), (",", ".")]:
        grouped = rf"[1-9]\d{{0,2}}(\{other}\d{{3}})+"
        if re.fullmatch(rf"[+-]?(({grouped}|\d+)(\{mark}\d*)?|\{mark}\d+)([eE][+-]?\d+)?", plain):
            found[mark] = float(plain.replace(other, "").replace(mark, "."))
    return found


@dataclass
class Sheet:
    path: Path
    delimiter: str
    columns: list[str]  # those of the known ones that it has
    rows: dict[int, dict[str, str]]  # by the row's number in a spreadsheet

    def numbers(self, columns: Iterable[str]) -> dict[int, dict[str, float]]:
        """NaN for a cell that is no number. The file's clear cells settle its decimal mark."""
        wanted = [column for column in columns if column in self.columns]
        cells = {(n, c): _readings(row[c]) for n, row in self.rows.items() for c in wanted}
        shown = {next(iter(readings)) for readings in cells.values() if len(readings) == 1}

        found: dict[int, dict[str, float]] = {number: {} for number in self.rows}
        for (number, column), readings in cells.items():
            cell, marks = self.rows[number][column], shown
            if not marks and self.delimiter == "," and "," not in cell:
                marks = {"."}
            values = set(readings.values())
            if len(values) > 1 and len(marks) != 1:
                raise Problem(
                    f"{self.path}: row {number}, column {column} ({cell!r}) could be "
                    f"{min(values):g} or {max(values):g}; use one decimal mark throughout, and no "
                    "thousands separator"
                )
            value = readings[min(marks)] if len(values) > 1 else min(values, default=math.nan)
            found[number][column] = value if math.isfinite(value) else math.nan
        return found


def _records(path: Path) -> dict[str, list[list[str]]]:
    """The file as each delimiter would split it."""
    content = content_of(path, MAX_BYTES)
    try:
        text = content.decode("utf-8-sig") + f"\n{END}"
        lines = list(io.StringIO(text, newline=""))
        return {d: list(csv.reader(lines, delimiter=d, skipinitialspace=True)) for d in DELIMITERS}
    except (UnicodeDecodeError, csv.Error) as error:
        raise Problem(f"{path} is not CSV in UTF-8 ({error}); save it as 'CSV UTF-8'") from None


def _refuse_open_quote(
    path: Path, records: list[list[str]], top: int, delimiter: str, separators: int
) -> None:
    """A stray quote makes one cell of the rows after it, up to the next quote or the file's end.

    A row has at least this many separators, whereas a line of a note seldom has.
    """
    for number, cells in enumerate(records[top:], top + 1):
        for place, cell in enumerate(cells, 1):
            further = [line for line in cell.splitlines()[1:] if line.strip()]
            is_unclosed = len(further) > 1 and further[-1] == END
            if is_unclosed or any(line.count(delimiter) >= separators for line in further):
                raise Problem(
                    f"{path}: row {number}, column {place} opens a quote that runs on into the "
                    "next rows; close it or remove it"
                )


def read(path: Path, known: Sequence[str]) -> Sheet:
    """The header is the first row with the most known columns. Other columns are passed over."""
    names, split = {_squash(name): name for name in known}, _records(path)
    candidates = (
        (len(names.keys() & map(_squash, cells)), delimiter, index)
        for delimiter, records in split.items()
        for index, cells in enumerate(records[:100])
    )
    _, delimiter, top = max(candidates, key=lambda found: found[0], default=(0, ",", 0))
    records = split[delimiter]
    needed = [place for place, heading in enumerate(records[top]) if _squash(heading) in names]
    _refuse_open_quote(path, records, top, delimiter, max([1, *needed]))
    records[-1][-1] = records[-1][-1].removesuffix(END)
    header, *body = records[top:]

    places: dict[str, int] = {}
    for place, heading in enumerate(header):
        if (name := names.get(_squash(heading))) and places.setdefault(name, place) != place:
            both = f"columns {places[name] + 1} and {place + 1}"
            raise Problem(f"{path}: row {top + 1} has {name} twice, in {both}; remove one")

    width, rows = len(header), {}
    for number, cells in enumerate(body, top + 2):
        if any(cell.strip() for cell in cells[width:]):
            raise Problem(
                f"{path}: row {number}, column {width + 1} is past the last heading; "
                f"put quotes around a cell that holds {delimiter!r}"
            )
        row = {name: _clean(cells[at]) if at < len(cells) else "" for name, at in places.items()}
        if any(row.values()) and cells != header:
            rows[number] = row
    if len(rows) > MAX_ROWS:
        raise Problem(f"{path} has {len(rows):,} rows, over the limit of {MAX_ROWS:,}")
    return Sheet(path, delimiter, list(places), rows)
