"""The tests behind the verdicts. Each looks at a table with one row per subject."""

import itertools
from collections.abc import Callable
from typing import Literal, NamedTuple

import pandas as pd

from lwcbench.claims.schema import Claim
from lwcbench.model.text import number

Verdict = Literal["reproduced", "not-reproduced", "not-testable"]
RADAR_COSTS = {
    "speed": "cpb",
    "RAM": "ram_paper_bytes",
    "ROM": "rom_paper_bytes",
    "energy": "energy_nj",
}
# What the tests without a `metric` read.
COLUMNS = {
    "tradeoff": ["cpb"],
    "spread": ["energy_nj", "energy_sd_nj"],
    "profile": [*RADAR_COSTS.values(), "erank_paper"],
}


class Outcome(NamedTuple):
    verdict: Verdict
    reason: str


class Evidence(NamedTuple):
    values: pd.DataFrame
    tolerance: float  # as a share: gaps this small are not to be trusted
    published: pd.DataFrame


def _times(ratio: float) -> str:
    return f"{number(ratio)} times" if ratio >= 2 else f"{number(100 * (ratio - 1), 2)} % above"


def _decide(ratio: float, tolerance: float) -> Verdict:
    """The verdict on a ratio that must be above 1 if the claim holds."""
    if ratio > 1 + tolerance:
        return "reproduced"
    return "not-reproduced" if ratio * (1 + tolerance) <= 1 else "not-testable"


def order(claim: Claim, evidence: Evidence) -> Outcome:
    """Each subject must lie below all of every later tier. The weakest pair decides."""
    value = evidence.values[claim.metric]
    pairs = [
        (value[high] / value[low], low, high)
        for lower, higher in itertools.combinations(claim.rising, 2)
        for low, high in itertools.product(lower, higher)
    ]
    ratio, low, high = min(pairs)
    verdict = _decide(ratio / (1 + claim.margin), evidence.tolerance)
    gap = (
        f"{high} is {_times(ratio)} {low}" if ratio >= 1 else f"{low} is {_times(1 / ratio)} {high}"
    )
    asked = f", and the claim needs {high} {100 * claim.margin:.0f} % above" if claim.margin else ""
    lead = {
        "reproduced": "Every pair is in order; in the closest,",
        "not-reproduced": "The order fails:" if ratio <= 1 else "The margin is too small:",
        "not-testable": "Too close to tell:",
    }
    return Outcome(verdict, f"{lead[verdict]} {gap}{asked}.")


def alike(claim: Claim, evidence: Evidence) -> Outcome:
    value = evidence.values[claim.metric]
    ratio = value.max() / value.min()
    gap = f"{value.idxmax()} is {_times(ratio)} {value.idxmin()}"
    verdict = _decide((1 + claim.within) / ratio, evidence.tolerance)
    return Outcome(verdict, f"{gap}; alike means within {100 * claim.within:g} %.")


def near(claim: Claim, evidence: Evidence) -> Outcome:
    """Each subject is compared with its own published value. The furthest one decides."""
    ours = evidence.values[claim.metric]
    gaps = ours / evidence.published[claim.metric][ours.index] - 1
    name = gaps.abs().idxmax()
    side = "above" if gaps[name] > 0 else "below"
    reason = (
        f"The furthest is {name}, {number(100 * abs(gaps[name]), 2)} % {side} the published value; "
        f"near means within {100 * claim.within:g} %."
    )
    return Outcome(_decide(1 + claim.within - abs(gaps[name]), evidence.tolerance), reason)


def faster_and_larger(values: pd.DataFrame, metric: str) -> tuple[int, int]:
    """In how many pairs the faster one is the larger, and of how many."""
    pairs = list(itertools.combinations(zip(values["cpb"], values[metric], strict=True), 2))
    return sum((a[0] - b[0]) * (a[1] - b[1]) < 0 for a, b in pairs), len(pairs)


def tradeoff(claim: Claim, evidence: Evidence) -> Outcome:
    agreeing, pairs = faster_and_larger(evidence.values, claim.metric)
    reason = f"The faster one needs more in {agreeing} of {pairs} pairs; generally means over half."
    return Outcome("reproduced" if 2 * agreeing > pairs else "not-reproduced", reason)


def spread(claim: Claim, evidence: Evidence) -> Outcome:
    share = evidence.values["energy_sd_nj"] / evidence.values["energy_nj"]
    reason = (
        f"The standard deviation is at most {number(100 * share.max(), 2)} % of the mean; "
        f"little means under {100 * claim.within:g} %."
    )
    return Outcome("reproduced" if share.max() < claim.within else "not-reproduced", reason)


def radar_scores(values: pd.DataFrame) -> pd.DataFrame:
    scores = {axis: values[column].min() / values[column] for axis, column in RADAR_COSTS.items()}
    return pd.DataFrame(scores | {"E-RANK": values["erank_paper"] / values["erank_paper"].max()})


def profile(claim: Claim, evidence: Evidence) -> Outcome:
    ours, theirs = radar_scores(evidence.values), radar_scores(evidence.published)
    gaps = (ours - theirs).abs()
    axis = gaps.max().idxmax()
    name = gaps[axis].idxmax()
    reason = (
        f"With costs scored as best / own, the furthest is {name}'s {axis}: {ours[axis][name]:.2f} "
        f"against {theirs[axis][name]:.2f}; the same means within {claim.within:g}."
    )
    return Outcome(_decide(1 + claim.within - gaps[axis][name], evidence.tolerance), reason)


TESTS: dict[str, Callable[[Claim, Evidence], Outcome]] = {
    test.__name__: test for test in (order, alike, near, tradeoff, spread, profile)
}
