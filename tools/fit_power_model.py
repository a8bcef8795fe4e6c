"""Fit the simulator's power model to traces of a real ATxmega128D4, and print it as a C header.

    ./run python tools/fit_power_model.py TRACES.npy > simulators/avr/power_model.h

TRACES.npy holds repeated traces of one program, at four samples per cycle. TRACES-cycles.csv beside
it says what the CPU did in each cycle: instruction, step, steps, fetch_distance.
"""

import argparse
import itertools
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
import pandas as pd

Array = npt.NDArray[np.float64]
Cycles = npt.NDArray[np.int_]

PHASES = 4
LOOKAHEAD, TAPS = 1, 5  # a cycle's samples depend on the next cycle, itself and three before it
FIRST_FITTED, FIRST_HELD_OUT = 30, 750
COUPLING_CYCLES = (10, 25, 50)
RIDGES = (3, 10, 30, 100)
FOLDS = 4


def features(cycles: pd.DataFrame) -> Array:
    """The same features, in the same order, as power_feed() in simulators/avr/power.c."""
    kind, step, steps = cycles["instruction"], cycles["step"], cycles["steps"]
    columns = [
        cycles["fetch_distance"],
        (kind == "load") & (step == steps - 1),
        (kind == "load") & (step == steps - 2),
        (kind == "store") & (step == steps - 1),
        (kind == "call") & (step > 0),
        (kind == "return") & (step > 0),
        step > 0,
    ]
    return np.column_stack(columns).astype(np.float64)


def regressors(activity: Array, coupling_cycles: int) -> Array:
    """Each feature behind the AC coupling, at each tap."""
    coupled = np.zeros((len(activity) + TAPS, activity.shape[1]))
    level = activity[:FIRST_HELD_OUT].mean(axis=0)
    for cycle, now in enumerate(activity):
        coupled[cycle] = now - level
        level = level + coupled[cycle] / coupling_cycles
    now = np.arange(len(activity))
    return np.hstack([coupled[now + LOOKAHEAD - tap] for tap in range(TAPS)])


@dataclass(frozen=True)
class Model:
    clock: Array  # by phase
    weights: Array  # by regressor and phase

    def predict(self, x: Array) -> Array:
        return x @ self.weights + self.clock


def fit(x: Array, y: Array, ridge: float) -> Model:
    """Ridge regression on standardised regressors, one model per clock phase."""
    spread = x.std(axis=0)
    z = (x - x.mean(axis=0)) / spread
    scaled = np.linalg.solve(z.T @ z + ridge * np.eye(z.shape[1]), z.T @ (y - y.mean(axis=0)))
    weights = scaled / spread[:, None]
    return Model(y.mean(axis=0) - x.mean(axis=0) @ weights, weights)


def score(y: Array, predicted: Array) -> float:
    """The share of the variance about each phase's own mean that the prediction explains."""
    return float(1 - ((y - predicted) ** 2).sum() / ((y - y.mean(axis=0)) ** 2).sum())


def cross_validate(x: Array, y: Array, cycles: Cycles, ridge: float) -> float:
    predicted = []
    for fold in np.array_split(cycles, FOLDS):
        rest = np.setdiff1d(cycles, fold)
        predicted.append(fit(x[rest], y[rest], ridge).predict(x[fold]))
    return score(y[cycles], np.vstack(predicted))


def c_list(values: Array) -> str:
    return "{" + ", ".join(f"{value:+.6f}" for value in values) + "}"


def header(model: Model, coupling_cycles: int, noise: float, gain: float, scores: str) -> str:
    by_phase = model.weights.T.reshape(PHASES, TAPS, -1)
    rows = ("    {" + ",\n     ".join(map(c_list, taps)) + "}," for taps in by_phase)
    weights = "\n".join(rows)
    return f"""\
/* Written by tools/fit_power_model.py.
 * {scores} */
#ifndef POWER_MODEL_H
#define POWER_MODEL_H

/* clang-format off */
enum {{
    POWER_FEATURES = {by_phase.shape[2]},
    POWER_TAPS = {TAPS},
    POWER_LOOKAHEAD = {LOOKAHEAD},
    POWER_COUPLING_CYCLES = {coupling_cycles},
}};

/* The gain of the fitted traces. Everything below is in their units, a full scale of 1. */
#define POWER_FITTED_GAIN {gain:.4f}
#define POWER_NOISE {noise:.6f}

static const double power_clock[{PHASES}] = {c_list(model.clock)};

static const double power_weight[{PHASES}][POWER_TAPS][POWER_FEATURES] = {{
{weights}
}};
/* clang-format on */

#endif"""


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("traces", type=Path)
    parser.add_argument("--gain-db", type=float, default=24.836, help="of the traces, as read back")
    args = parser.parse_args()
    try:
        traces = np.load(args.traces)
        activity = features(pd.read_csv(args.traces.with_name(f"{args.traces.stem}-cycles.csv")))
    except OSError as error:
        sys.exit(f"error: {error}")

    y = traces.mean(axis=0).reshape(-1, PHASES)
    fitted, held_out = np.arange(FIRST_FITTED, FIRST_HELD_OUT), np.arange(FIRST_HELD_OUT, len(y))
    x_by_coupling = {coupling: regressors(activity, coupling) for coupling in COUPLING_CYCLES}
    # The held-out cycles take no part in this choice.
    coupling, ridge = max(
        itertools.product(COUPLING_CYCLES, RIDGES),
        key=lambda choice: cross_validate(x_by_coupling[choice[0]], y, fitted, choice[1]),
    )
    x = x_by_coupling[coupling]
    model = fit(x[fitted], y[fitted], ridge)

    scores = (
        f"It explains {score(y[fitted], model.predict(x[fitted])):.1%} on the fitted cycles "
        f"and {score(y[held_out], model.predict(x[held_out])):.1%} on the held-out ones."
    )
    noise = float(np.sqrt(traces.var(axis=0, ddof=1).mean()))
    print(header(model, coupling, noise, 10 ** (args.gain_db / 20), scores))


if __name__ == "__main__":
    main()
