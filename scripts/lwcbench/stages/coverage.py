"""Which vectors `kat: quick` runs: a whole file if that takes about a second, or else its edges."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from lwcbench.bench.protocol.harness import PAINTS
from lwcbench.errors import TooLarge
from lwcbench.kinds import Call, Kind, Vector
from lwcbench.model import CycleSource
from lwcbench.stages.caller import Caller
from lwcbench.stages.checks.probe import ONE_BYTE, Prober

SHORT_FILE, FEWEST = 64, 16  # vectors
SECONDS_WITH_KEY_PAIRS = 10  # such a file has no edges, and any test may be the one that matters
LEFT_TO_THE_LONGEST = range(66, 257)  # lengths of messages that slow code is spared
# What a simulated chip does in a second. A board does what its clock and its serial port allow.
CYCLES_PER_SECOND = {CycleSource.EXACT: 300_000_000, CycleSource.MODELLED: 100_000_000}
BYTES_PER_SECOND, BITS_PER_BYTE = 800_000, 10


class Budget(NamedTuple):
    """The share of the budget that a call takes, and each byte that it processes or is sent."""

    per_call: float
    per_byte: float = 0
    per_byte_sent: float = 0

    def allows(self, kind: Kind, vectors: list[Vector]) -> bool:
        """It starts with the last vectors, which are long, and stops once the budget is spent."""

        def share(vector: Vector) -> float:
            sent = sum(map(len, vector.values()))
            return self.per_call + kind.size(vector) * self.per_byte + sent * self.per_byte_sent

        sums = itertools.accumulate(map(share, reversed(vectors)))
        return all(len(kind.required) * each <= 1 for each in sums)


EDGES_ALONE, EVERYTHING = Budget(per_call=1), Budget(per_call=0)


def budget_of_a_second(prober: Prober) -> Budget:
    """From a straight line through the cycles of a short call and of a long one."""
    wiring = prober.device.wiring
    second = CYCLES_PER_SECOND.get(wiring.cycle_source, wiring.clock_hz)
    try:
        short, long = (prober.samples(lengths)[0] for lengths in [ONE_BYTE, prober.long_lengths()])
        few, many = (prober.answer(call).cycles / second for call in (short, long))
    except TooLarge:
        return EDGES_ALONE
    per_byte = max(many - few, 0) / max(len(long.data) - len(short.data), 1)
    on_the_wire = 0 if prober.device.counters else BITS_PER_BYTE * wiring.cycles_per_bit / second
    return Budget(few, per_byte, max(on_the_wire, 1 / BYTES_PER_SECOND))


class Step(NamedTuple):
    vector: Vector
    output_of: Callable[[Call], bytes]
    with_forgery: bool


def _spread(vectors: list[Vector], budget: Budget) -> list[Vector]:
    """At even steps through the file."""
    if budget.per_call * len(vectors) <= SECONDS_WITH_KEY_PAIRS:
        return vectors
    count = min(len(vectors), max(FEWEST, int(SECONDS_WITH_KEY_PAIRS / budget.per_call)))
    return [vectors[step * len(vectors) // count] for step in range(count)]


def of_forgeries(kind: Kind, vectors: list[Vector], budget: Budget) -> list[Vector]:
    return _spread(vectors, budget) if kind.has_key_pairs else vectors


def _chosen(kind: Kind, vectors: list[Vector], budget: Budget) -> list[Vector]:
    """A file with few of the edges' lengths has its shortest vectors added."""
    if kind.has_key_pairs:
        return _spread(vectors, budget)
    if len(vectors) <= SHORT_FILE or budget.allows(kind, vectors):
        return vectors
    lengths = list(map(kind.lengths, vectors))
    numbers = sorted(range(len(vectors)), key=lambda n: sum(lengths[n]))
    edges = {n for n in numbers if kind.is_at_an_edge(lengths[n])}
    if not budget.allows(kind, [vectors[n] for n in edges]):
        edges = {n for n in edges if lengths[n].message_bytes not in LEFT_TO_THE_LONGEST}
    if len(edges) < FEWEST:
        edges.update(numbers[:SHORT_FILE])
    return [vectors[n] for n in sorted({*edges, numbers[-1]})]


def for_a_second_build(kind: Kind, vectors: list[Vector], budget: Budget) -> list[Vector]:
    """The edges. Slow code gets only some of them, at even steps down from the longest."""
    edges = _chosen(kind, vectors, EDGES_ALONE)
    if len(vectors) <= SHORT_FILE or budget.allows(kind, edges):
        return edges
    return sorted(edges, key=kind.size, reverse=True)[:: len(edges) // FEWEST]


def steps(caller: Caller, vectors: list[Vector], budget: Budget) -> Iterator[Step]:
    """In a long file, the RAM is painted only for a length that has not come before.

    The paints take turns, since a stray write can equal one.
    """
    kind, paints, seen = caller.kind, itertools.cycle(PAINTS), set[tuple[int, int]]()
    is_thorough = budget is EVERYTHING or len(vectors) <= SHORT_FILE or kind.has_key_pairs
    for vector in _chosen(kind, vectors, budget):
        lengths = kind.lengths(vector)
        if is_thorough or not seen.issuperset(enumerate(lengths)):
            seen.update(enumerate(lengths))
            yield Step(vector, partial(caller.output_of, paint=next(paints)), with_forgery=True)
        else:
            yield Step(vector, caller.quick_output_of, kind.is_at_an_edge(lengths))
