"""Every figure: when a study has it, which function draws it, and its caption.

Snakemake reads this module while it plans, so it names each drawing function and imports none.
Importing matplotlib would add a second to every run.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from lwcbench import catalog, kinds
from lwcbench.claims import schema
from lwcbench.claims.schema import ClaimsFile
from lwcbench.kinds import Role
from lwcbench.model.metric import METRICS
from lwcbench.study.description import Description


class Outline(NamedTuple):
    """What is known of a study before it is measured."""

    study: Description
    claims: ClaimsFile | None


def _always(outline: Outline) -> bool:
    return True


def _has_traces(outline: Outline) -> bool:
    first = catalog.targets().get(outline.study.rows[0].build.target)
    bench = outline.study.config.bench
    return bench == "chipwhisperer" or (bench == "simulator" and bool(first and first.power_model))


def _has_a_method(outline: Outline) -> bool:
    return bool(outline.claims and outline.claims.method)


def _has_rival_rows(outline: Outline) -> bool:
    study = outline.study
    return len(study.rows) > len(study.algorithms) or bool(study.config.sources)


def _has_several_chips(outline: Outline) -> bool:
    return len(outline.study.targets) > 1


def _has_permutations(outline: Outline) -> bool:
    return any(row.case.operation in kinds.operations(Role.PART) for row in outline.study.rows)


def _has_several_lengths(outline: Outline) -> bool:
    return len(outline.study.config.message_bytes) > 1


def _has_ciphers(outline: Outline) -> bool:
    return any(kinds.named(row.build.kind).is_cipher for row in outline.study.rows)


@dataclass(frozen=True)
class Entry:
    name: str  # of its files
    drawn_by: str  # `module.function` in this folder; the function takes a Scene and this entry
    caption: str
    applies: Callable[[Outline], bool] = _always
    # A bar chart has these too.
    metric: str = ""
    subject: str = ""  # of its title
    axis: str = ""  # if it is not the metric's unit


def _cipher_bars(name: str, metric: str, subject: str, axis: str = "") -> Entry:
    caption = f"{subject} ({METRICS[metric].direction}), across the ciphers."
    return Entry(name, "bars.across_ciphers", caption, _has_ciphers, metric, subject, axis)


# The paper's six figures need only a table of measurements, so `lwcbench rank` draws them too.
PAPERS = [
    Entry(
        "cpb",
        "bars.headline",
        "The time per byte: that of one call, divided by the message's length.",
        metric="cpb",
        subject="Execution time",
    ),
    Entry(
        "ram",
        "bars.headline",
        "RAM: static data, and the most that the stack and the heap have taken.",
        metric="ram_bytes",
        subject="RAM",
    ),
    Entry(
        "rom",
        "bars.headline",
        "ROM: the code, constants and library routines that the implementation adds.",
        metric="rom_bytes",
        subject="ROM",
    ),
    Entry(
        "energy",
        "bars.energy",
        "The paper's energy, which E-RANK divides by.",
    ),
    Entry(
        "erank",
        "bars.criterion",
        "E-RANK: speed per byte of memory and per unit of energy. RANK is without the energy.",
    ),
    Entry("radar", "radar.draw", "Every metric on one scale, on which the best build scores 1."),
]
FIGURES = [
    *PAPERS,
    Entry(
        "traces",
        "traces.draw",
        "What the scope records of one call, from trigger to trigger.",
        _has_traces,
    ),
    Entry(
        "wrap",
        "wrap.draw",
        "A timer that wraps reports only a remainder, and every published value could be one.",
        _has_a_method,
    ),
    Entry(
        "pareto",
        "sweeps.pareto",
        "The trade-off between speed and memory, with RAM counted twice as in E-RANK.",
        _has_rival_rows,
    ),
    Entry(
        "chips",
        "chips.first_cases",
        "Each algorithm on every chip. The time is at the chip's own clock.",
        _has_several_chips,
    ),
    Entry(
        "permutations",
        "chips.permutations",
        "Each hash's permutation alone, on every chip.",
        _has_permutations,
    ),
    Entry(
        "length",
        "sweeps.length",
        "The time per byte at each length. A longer message dilutes the fixed cost.",
        _has_several_lengths,
    ),
    _cipher_bars("throughput", "throughput_kbps", "Throughput"),
    _cipher_bars("operations", "operations_per_second", "Operations", "per second"),
    _cipher_bars("block-cycles", "cycles_per_block", "Time for one block"),
    _cipher_bars("setup", "setup_cycles", "Key schedule or set-up"),
    replace(
        _cipher_bars("energy-per-byte", "supply_uj_per_byte", "Supply energy"),
        drawn_by="bars.supply_energy",
    ),
    _cipher_bars("erank-throughput", "erank_throughput", "E-RANK per byte"),
    _cipher_bars("baseline", "percent_of_baseline", "Time per byte"),
    _cipher_bars("score", "score", "Score", "sum of the places in ROM, speed and energy"),
]


def of_study(study: Description) -> list[Entry]:
    outline = Outline(study, schema.for_study(study))
    return [entry for entry in FIGURES if entry.applies(outline)]
