"""Rows that have gone may have come back under other names. That must not hide a regression."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from lwcbench.analysis.differences import Differences, Figure, Key, Row, are_comparable, changed
from lwcbench.model import Build


class Regression(NamedTuple):
    """Of a build that has come, against one that has gone."""

    gone: Build
    figure: Figure


def _slots(rows: dict[Key, Row], known: Collection[str]) -> dict[Key, dict[Build, Row]]:
    """The rows by what stays when code is renamed, or built at another level."""
    slots: dict[Key, dict[Build, Row]] = {}
    for (build, case), row in rows.items():
        if not are_comparable(row, row):
            continue
        algorithm = build.algorithm if build.algorithm_key in known else ""
        slot = build._replace(algorithm=algorithm, implementation="", optimization="")
        slots.setdefault((slot, case), {})[build] = row
    return slots


def regressions(
    found: Differences, limit: float, built_in: Collection[str]
) -> Iterator[Regression]:
    """Those that remain if the rows that have gone and come are paired as kindly as they can be.

    An algorithm that is not `built_in` is named after its folder, so its name may change too.
    """
    known = {*built_in, *(build.algorithm_key for build, _ in found.pairs)}
    gone, come = _slots(found.removed, known), _slots(found.added, known)
    for slot, case in sorted(gone.keys() & come.keys()):
        from scipy.optimize import linear_sum_assignment

        over = [
            [
                [Regression(was, f) for f in changed(now, case, old, new) if f.percent > limit]
                for now, new in come[slot, case].items()
            ]
            for was, old in gone[slot, case].items()
        ]
        costs = [[len(figures) for figures in line] for line in over]
        for line, column in zip(*linear_sum_assignment(costs), strict=True):
            yield from over[line][column]
