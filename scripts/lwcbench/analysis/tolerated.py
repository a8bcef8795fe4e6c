"""The mark on a build that has figures only because the study tolerates one of its findings."""

from collections.abc import Iterable

import pandas as pd

from lwcbench.model import risks


def _cells(rows: pd.DataFrame) -> list[str]:
    """A table that someone has measured elsewhere has no findings."""
    return list(rows["findings"].fillna("")) if "findings" in rows else [""] * len(rows)


def is_tolerated(rows: pd.DataFrame) -> "pd.Series[bool]":
    blocked = [bool(risks.blocking_in(cell)) for cell in _cells(rows)]
    return pd.Series(blocked, rows.index, dtype=bool)


def on(names: Iterable[str], rows: pd.DataFrame) -> list[str]:
    """`names` has one name for each of the rows."""
    pairs = zip(names, is_tolerated(rows), strict=True)
    return [f"{name} *" if marked else name for name, marked in pairs]


def notes(rows: pd.DataFrame) -> list[str]:
    """The sentence that explains the mark, if any of the rows has it."""
    failed = ", ".join(risks.blocking_in(" ".join(_cells(rows))))
    note = f"A build with * has failed a check that is tolerated here: {failed}."
    return [note] if failed else []
