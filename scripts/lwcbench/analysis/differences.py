"""What has changed between two tables of metrics."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import pandas as pd

from lwcbench.analysis.results import key_of
from lwcbench.errors import Status
from lwcbench.model import Build, Case, CycleSource, risks

Key = tuple[Build, Case]
Row = dict[Any, Any]


class Figure(NamedTuple):
    """A figure that has changed."""

    build: Build
    case: Case | None  # None for ROM, which is the build's
    column: str
    old: float
    new: float

    @property
    def percent(self) -> float:
        return 100 * (self.new - self.old) / self.old if self.old else math.inf


class Event(NamedTuple):
    """Any other change."""

    build: Build
    case: Case | None  # None if it is the same in all of the build's cases
    words: str
    is_worse: bool = False


class Differences(NamedTuple):
    figures: list[Figure]  # the largest first
    events: list[Event]  # the bad ones first
    pairs: dict[Key, Key]  # the old key of each new row that has one
    renamed: dict[Build, Build]  # the new name of an old build
    removed: dict[Key, Row]
    added: dict[Key, Row]


def by_key(metrics: pd.DataFrame) -> dict[Key, Row]:
    return {key_of(row): row.to_dict() for _, row in metrics.iterrows()}


def _renamed(old: set[Build], new: set[Build]) -> dict[Build, Build]:
    """Code is named after its folder, so two checkouts of it have two names. A build is taken for
    another if they alone have gone and come, for their algorithm, target and level."""
    gone: dict[Build, list[Build]] = {}
    come: dict[Build, list[Build]] = {}
    for slots, builds in [(gone, old - new), (come, new - old)]:
        for build in builds:
            slots.setdefault(build._replace(implementation=""), []).append(build)
    return {
        gone[slot][0]: come[slot][0]
        for slot in sorted(gone.keys() & come.keys())
        if len(gone[slot]) == len(come[slot]) == 1
    }


def _names(cell: str) -> set[str]:
    return set(cell.lower().split())


def _failure(row: Row) -> str:
    return risks.failure(row["status"], row["reason"])


def _speed(*rows: Row) -> str:
    lacks_cycles = any(row["cycle_source"] == CycleSource.TIME_ONLY for row in rows)
    return "time_us" if lacks_cycles else "cycles"


def _lacking(row: Row, *beside: Row) -> str:
    """The figures that an `ok` row should have, to be compared, and has not."""
    columns = [_speed(row, *beside), "rom_bytes", "ram_bytes"] if row["status"] == Status.OK else []
    return " and ".join(column for column in columns if not row[column] >= 0)


def are_comparable(old: Row, new: Row) -> bool:
    are_ok = old["status"] == new["status"] == Status.OK
    return are_ok and not _lacking(old, new) and not _lacking(new, old)


def _of_added(row: Row) -> Iterator[tuple[str, bool]]:
    if row["status"] != Status.OK:
        yield f"added, with the status {_failure(row)}", True
    elif lacking := _lacking(row):
        yield f"added as ok, but without {lacking}", True
    elif row["findings"]:
        yield f"added, with the findings {row['findings']}", True
    else:
        yield "added", False


def _of_pair(old: Row, new: Row) -> Iterator[tuple[str, bool]]:
    if old["status"] != new["status"]:
        now = new["status"] if new["status"] == Status.OK else _failure(new)
        was = risks.shown_status(old["status"], old["reason"])
        yield f"was {was}, is now {now}", old["status"] == Status.OK
    for verb, lacking in [("was", _lacking(old, new)), ("is", _lacking(new, old))]:
        if lacking:
            yield f"{verb} ok, but without {lacking}", True
    if new.get("verified_by") == "nothing" and old.get("verified_by") not in (None, "", "nothing"):
        yield f"was verified by {old['verified_by']}, and is now by nothing", True
    for name in sorted(_names(new["findings"]) - _names(old["findings"])):
        if name in _names(old["unchecked"]):
            yield f"has the finding {name}, for which it was not checked before", False
        else:
            yield f"has the new finding {name}", True
    for name in sorted(_names(old["findings"]) - _names(new["findings"])):
        if name not in _names(new["unchecked"]):
            yield f"no longer has the finding {name}", False


def _merged(events: list[Event], keys: set[Key]) -> list[Event]:
    """An event of every case of a build is told once, without a case."""
    cases: dict[Build, set[Case | None]] = {}
    for build, case in keys:
        cases.setdefault(build, set()).add(case)
    happened: dict[Event, set[Case | None]] = {}
    for event in events:
        happened.setdefault(event._replace(case=None), set()).add(event.case)

    merged = []
    for event in events:
        whole = event._replace(case=None)
        merged.append(whole if happened[whole] == cases[event.build] else event)
    return sorted(dict.fromkeys(merged), key=lambda event: not event.is_worse)


def changed(build: Build, case: Case, old: Row, new: Row) -> Iterator[Figure]:
    """On a host, a change of speed counts only if it is larger than both spreads together."""
    speed, spreads = _speed(old, new), [row.get("spread_percent", 0) for row in (old, new)]
    noise = old[speed] * sum(spread for spread in spreads if spread > 0) / 100
    for column, least in {speed: noise, "rom_bytes": 0, "ram_bytes": 0}.items():
        if abs(new[column] - old[column]) > least:  # which an empty figure is not
            of_case = None if column == "rom_bytes" else case
            yield Figure(build, of_case, column, old[column], new[column])


def between(old: dict[Key, Row], new: dict[Key, Row]) -> Differences:
    renamed = _renamed({build for build, _ in old}, {build for build, _ in new})
    old_keys = {(renamed.get(build, build), case): (build, case) for build, case in old}
    removed = {key: old[old_key] for key, old_key in old_keys.items() if key not in new}
    events = [Event(*key, "removed") for key in removed]
    figures: list[Figure] = []
    for (build, case), row in new.items():
        before = old[old_keys[build, case]] if (build, case) in old_keys else None
        told = _of_pair(before, row) if before else _of_added(row)
        events += [Event(build, case, *event) for event in told]
        if before:
            figures += changed(build, case, before, row)

    figures = sorted(dict.fromkeys(figures), key=lambda figure: -abs(figure.percent))
    pairs = {key: old_keys[key] for key in new if key in old_keys}
    added = {key: row for key, row in new.items() if key not in pairs}
    return Differences(figures, _merged(events, {*new, *old_keys}), pairs, renamed, removed, added)
