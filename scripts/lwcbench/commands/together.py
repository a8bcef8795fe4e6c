"""lwcbench choose --need: the best sets of one build of each kind, within one budget."""

import itertools
import math
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from lwcbench.analysis import ranking, speed, sweeps
from lwcbench.analysis.metrics import with_ranks
from lwcbench.build import footprint, sharing
from lwcbench.build.sharing import Saving
from lwcbench.commands import supplies
from lwcbench.commands.budget import RUNNERS_UP, Budget
from lwcbench.model.errors import BuildFailure, Problem
from lwcbench.model.image import Image
from lwcbench.model.keys import Build
from lwcbench.model.records import Footprint
from lwcbench.model.text import number

MOST_SETS = 100_000
ADDED = ["cycles", "time_us", "message_bytes", "energy_nj", "supply_energy_nj", "rom_bytes"]
ALIKE = ["target", "cycle_source", "machine"]
LINKED = "The sizes are those of the builds linked together, with shared code counted once."
SUMMED = (
    "The builds are not at hand, so their sizes are added up. Shared code may make them smaller."
)
Row = dict[Any, Any]


class Found(NamedTuple):
    sets: pd.DataFrame  # the best first; `members` has the index of each one's rows
    column: str  # the metric that has decided
    note: str


class _Builds:
    """The compiled builds behind a metrics.csv, as far as they are still in its study's folder."""

    def __init__(self, metrics: Path, rows: pd.DataFrame, scratch: Path) -> None:
        self._scratch, self._parts = scratch, dict[Any, list[sharing.Part]]()
        self._found: dict[Any, tuple[Image, Footprint]] = {}
        for index, row in rows.iterrows():
            build = Build(*row[list(Build._fields)])
            record = metrics.resolve().parent.parent / f"build/{build}/build.json"
            if record.is_file() and record.with_name("alone.map").is_file():
                image = Image.open(record)
                if (measured := footprint.measure(image)).rom_bytes == row["rom_bytes"]:
                    self._found[index] = image, measured

    def has(self, members: Sequence[Any]) -> bool:
        return all(index in self._found for index in members)

    def most_saved(self, members: Sequence[Any]) -> Saving:
        """Without a link: at best, all objects of one name are one object."""
        if not self.has(members):
            return Saving(0, 0)
        footprints = [self._found[index][1] for index in members]
        largest = Counter[str]()
        for each in footprints:
            largest |= Counter(each.rom_by_object)
        static = [each.static_ram_bytes or 0 for each in footprints]
        rom_bytes = sum(each.rom_bytes or 0 for each in footprints)
        return Saving(rom_bytes - largest.total(), sum(static) - max(static))

    def saved(self, members: Sequence[Any]) -> Saving | None:
        """None if they cannot be linked."""
        if not self.has(members):
            return None
        images = {index: self._found[index][0] for index in members}
        tools = supplies.compiler(images[members[0]].record.build.target).toolchain
        try:
            for index in images.keys() - self._parts.keys():
                self._parts[index] = sharing.parts_of(images[index], tools, self._scratch)
            builds = [(image, self._parts[index]) for index, image in images.items()]
            return sharing.saving(builds, tools, self._scratch)
        except BuildFailure:
            return None


def _joint(members: Sequence[Row], saved: Saving) -> Row:
    """The figures of one call of each. They run in turn, so they share one stack and one heap."""
    joint = {name: sum(row[name] for row in members) for name in ADDED}
    passing = [[row[name] for row in members] for name in ("stack_bytes", "heap_bytes")]
    reused = sum(sum(sizes) - max(sizes) for sizes in passing)
    joint |= {name: members[0][name] for name in ALIKE if name in members[0]}
    return joint | {
        "name": " + ".join(row["name"] for row in members),
        "members": [row["index"] for row in members],
        "rom_bytes": joint["rom_bytes"] - saved.rom_bytes,
        "ram_bytes": sum(row["ram_bytes"] for row in members) - reused - saved.static_ram_bytes,
        "operations_per_second": 1 / sum(1 / row["operations_per_second"] for row in members),
        "rom_paper_bytes": math.nan,
        "ram_paper_bytes": math.nan,
    }


def _ranked(sets: list[Row], column: str) -> pd.DataFrame:
    frame = pd.DataFrame(sets)
    return ranking.best_first(with_ranks(frame).assign(memory=sweeps.memory(frame)), column)


def _smallest(metrics: Path, by_kind: list[pd.DataFrame]) -> str:
    row = best(metrics, by_kind, Budget(None, None, "memory")).sets.iloc[0]
    sizes = f"{number(row['rom_bytes'])} B of ROM and {number(row['ram_bytes'])} B of RAM"
    return f"The smallest set, {row['name']}, takes {sizes}."


def best(metrics: Path, by_kind: list[pd.DataFrame], budget: Budget) -> Found:
    """`by_kind` has the builds of each kind that fit the budget alone.

    The sets are linked in the order of what they could reach at best, until none can do better.
    """
    rows = pd.concat(by_kind).fillna({"stack_bytes": 0, "heap_bytes": 0})
    column = speed.column(rows, ranking.GOALS[budget.goal].per_call)
    if column == "erank" and rows["energy_nj"].isna().all():
        column = "rank_metric"
    count = math.prod(map(len, by_kind))
    if count > MOST_SETS:
        raise Problem(f"--need: {count:,} sets are over the limit of {MOST_SETS:,}; set a budget")
    if not count:
        return Found(pd.DataFrame(), column, "Of one kind, none fits even alone.")

    records = rows.assign(index=rows.index).to_dict("index")
    with tempfile.TemporaryDirectory(prefix="lwcbench-") as scratch:
        builds = _Builds(metrics, rows, Path(scratch))

        def joint(members: Sequence[Any], saved: Saving) -> Row:
            return _joint([records[index] for index in members], saved)

        every = itertools.product(*(own.index for own in by_kind))
        hopes = _ranked([joint(members, builds.most_saved(members)) for members in every], column)
        fitting: list[Row] = []
        for hope in hopes.to_dict("records"):
            if not budget.holds(hope["rom_bytes"], hope["ram_bytes"]):
                continue
            if len(fitting) > RUNNERS_UP and _is_behind(hope, fitting, column):
                break
            saved = builds.saved(hope["members"])
            real = joint(hope["members"], saved or Saving(0, 0)) | {"linked": saved is not None}
            if budget.holds(real["rom_bytes"], real["ram_bytes"]):
                fitting.append(real)

    if not fitting:
        return Found(pd.DataFrame(), column, _smallest(metrics, by_kind))
    sets = _ranked(fitting, column).head(1 + RUNNERS_UP)
    note = "Time and energy are for one call of each. "
    return Found(sets, column, note + (LINKED if sets["linked"].all() else SUMMED))


def _is_behind(hope: Row, fitting: list[Row], column: str) -> bool:
    """Whether even at its best it would miss the podium."""
    return len(fitting) not in _ranked([*fitting, hope], column).index[: 1 + RUNNERS_UP]
