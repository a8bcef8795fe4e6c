"""What has changed between two tables of metrics."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import pandas as pd

from lwcbench.analysis.results import key_of
from lwcbench.model.keys import Build, Case
from lwcbench.model.terms import CycleSource, Status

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
    return f"{row['status']}: {row['reason']}"


def _of_added(row: Row) -> Iterator[tuple[str, bool]]:
    if row["status"] != Status.OK:
        yield f"added, with the status {_failure(row)}", True
    elif row["findings"]:
        yield f"added, with the findings {row['findings']}", True
    else:
        yield "added", False


def _of_pair(old: Row, new: Row) -> Iterator[tuple[str, bool]]:
    if old["status"] != new["status"]:
        now = new["status"] if new["status"] == Status.OK else _failure(new)
        yield f"was {old['status']}, is now {now}", old["status"] == Status.OK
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


def _changed(build: Build, case: Case, old: Row, new: Row) -> Iterator[Figure]:
    """On a host, a change of speed counts only if it is larger than both spreads together."""
    lacks_cycles = CycleSource.TIME_ONLY in (old["cycle_source"], new["cycle_source"])
    speed = "time_us" if lacks_cycles else "cycles"
    noise = old[speed] * (old.get("spread_percent", 0) + new.get("spread_percent", 0)) / 100
    for column, of_case, least in [
        (speed, case, noise),
        ("rom_bytes", None, 0),
        ("ram_bytes", case, 0),
    ]:
        if abs(new[column] - old[column]) > least:  # which an empty figure is not
            yield Figure(build, of_case, column, old[column], new[column])


def between(old: dict[Key, Row], new: dict[Key, Row]) -> Differences:
    renamed = _renamed({build for build, _ in old}, {build for build, _ in new})
    old_keys = {(renamed.get(build, build), case): (build, case) for build, case in old}
    events = [Event(*key, "removed") for key in old_keys if key not in new]
    figures: list[Figure] = []
    for (build, case), row in new.items():
        before = old[old_keys[build, case]] if (build, case) in old_keys else None
        told = _of_pair(before, row) if before else _of_added(row)
        events += [Event(build, case, *event) for event in told]
        if before:
            figures += _changed(build, case, before, row)

    figures = sorted(dict.fromkeys(figures), key=lambda figure: -abs(figure.percent))
    pairs = {key: old_keys[key] for key in new if key in old_keys}
    return Differences(figures, _merged(events, {*new, *old_keys}), pairs, renamed)
