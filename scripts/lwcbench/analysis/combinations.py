"""The best sets of one build of each kind, within one budget."""

import itertools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd

from lwcbench import kinds
from lwcbench.analysis import ranking, speed
from lwcbench.analysis.budget import RUNNERS_UP, Budget
from lwcbench.analysis.stored_builds import Row, StoredBuilds
from lwcbench.build.joint_link import Saving
from lwcbench.errors import Problem
from lwcbench.model.text import number

MOST_SETS = 100_000
ADDED = ["cycles", "time_us", "message_bytes", "supply_energy_nj", "energy_ci95_nj", "rom_bytes"]
WORST = {"security_bits": min, "cycle_error_percent": max, "spread_percent": max, "is_unsafe": max}
ALIKE = ["target", "cycle_source", "energy_source", "machine"]
LINKED = "The sizes are those of the builds linked together, with shared code counted once."
SUMMED = (
    "The builds are not at hand, so their sizes are added up. Shared code may make them smaller."
)
Members = Sequence[Any]  # the index of one row of each kind


class Found(NamedTuple):
    sets: pd.DataFrame  # the best first; `members` has the index of each one's rows
    column: str  # the metric that has decided
    note: str


def _joint(members: Sequence[Row], saved: Saving) -> Row:
    """The figures of one call of each. They run in turn, so they share one stack and one heap."""
    joint = {name: sum(row[name] for row in members) for name in ADDED}
    passing = [[row[name] for row in members] for name in ("stack_bytes", "heap_bytes")]
    reused = sum(sum(sizes) - max(sizes) for sizes in passing)
    joint |= {name: members[0][name] for name in ALIKE if name in members[0]}
    for name in WORST.keys() & members[0].keys():
        values = [row[name] for row in members]
        joint[name] = math.nan if any(map(math.isnan, values)) else WORST[name](values)
    return joint | {
        # If one of them has no cost per byte, neither has the set.
        "kind": max((row["kind"] for row in members), key=kinds.BY_CALL.__contains__),
        "label": " + ".join(row["label"] for row in members),
        "findings": " ".join(dict.fromkeys(" ".join(row["findings"] for row in members).split())),
        "members": [row["index"] for row in members],
        "rom_bytes": joint["rom_bytes"] - saved.rom_bytes,
        "ram_bytes": sum(row["ram_bytes"] for row in members) - reused - saved.static_ram_bytes,
        "operations_per_second": 1 / sum(1 / row["operations_per_second"] for row in members),
    }


def _ranked(sets: list[Row], column: str) -> pd.DataFrame:
    frame = pd.DataFrame(sets)
    message_bytes = frame["message_bytes"].where(frame["message_bytes"] > 0)
    frame["cpb"] = frame["cycles"] / message_bytes
    frame["ns_per_byte"] = 1e3 * frame["time_us"] / message_bytes
    return ranking.best_first(ranking.for_advice(frame), column)


def _smallest(builds: StoredBuilds, by_kind: list[pd.DataFrame]) -> str:
    alike = [own.assign(is_unsafe=False) for own in by_kind]
    row = best(builds, alike, Budget(None, None, "memory")).sets.iloc[0]
    sizes = f"{number(row['rom_bytes'])} B of ROM and {number(row['ram_bytes'])} B of RAM"
    return f"The smallest set, {row['label']}, takes {sizes}."


def _fitting(
    sets: list[Members], records: dict[Any, Row], builds: StoredBuilds, budget: Budget, column: str
) -> list[Row]:
    """The sets are linked in the order of what they could reach, until none can do better."""

    every = ([records[index] for index in members] for members in sets)
    hopes = _ranked([_joint(members, builds.most_saved(members)) for members in every], column)
    fitting: list[Row] = []
    for hope in hopes.to_dict("records"):
        if not budget.holds(hope["rom_bytes"], hope["ram_bytes"]):
            continue
        if len(fitting) > RUNNERS_UP and _is_behind(hope, fitting, column):
            break
        members = [records[index] for index in hope["members"]]
        saved = builds.saved(members)
        real = _joint(members, saved or Saving(0, 0)) | {"linked": saved is not None}
        if budget.holds(real["rom_bytes"], real["ram_bytes"]):
            fitting.append(real)
    return fitting


def best(builds: StoredBuilds, by_kind: list[pd.DataFrame], budget: Budget) -> Found:
    """`by_kind` has the builds of each kind that fit the budget alone.

    The fewer of a set's builds are unsafe to call, the better, whatever its figures are.
    """
    rows = pd.concat(by_kind).fillna({"stack_bytes": 0, "heap_bytes": 0})
    column = speed.column(rows, ranking.GOALS[budget.goal].per_call)
    if budget.goal == "erank" and rows["supply_energy_nj"].isna().all():
        column = "rank_metric"
    count = math.prod(map(len, by_kind))
    if count > MOST_SETS:
        raise Problem(f"--need: {count:,} sets are over the limit of {MOST_SETS:,}; set a budget")
    if not count:
        return Found(pd.DataFrame(), column, "Of one kind, none fits even alone.")

    records = rows.assign(index=rows.index).to_dict("index")
    by_flaws: dict[int, list[Members]] = {}
    for members in itertools.product(*(own.index for own in by_kind)):
        flaws = sum(records[index]["is_unsafe"] for index in members)
        by_flaws.setdefault(flaws, []).append(members)
    tried = (_fitting(by_flaws[n], records, builds, budget, column) for n in sorted(by_flaws))
    fitting = next(filter(None, tried), [])

    if not fitting:
        return Found(pd.DataFrame(), column, _smallest(builds, by_kind))
    sets = _ranked(fitting, column).head(1 + RUNNERS_UP)
    note = "Time and energy are for one call of each. "
    return Found(sets, column, note + (LINKED if sets["linked"].all() else SUMMED))


def _is_behind(hope: Row, fitting: list[Row], column: str) -> bool:
    """Whether even at its best it would miss the podium."""
    return len(fitting) not in _ranked([*fitting, hope], column).index[: 1 + RUNNERS_UP]
