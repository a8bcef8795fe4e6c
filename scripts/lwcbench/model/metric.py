"""The table of metrics: what each one is called, its unit, and which way is better.

Tables, figures, claims and `lwcbench choose` all look a metric up here by the name of its column.
docs/reference/method.md defines how each is measured.
"""

from enum import Enum, auto
from typing import NamedTuple


class RestsOn(Enum):
    """The least certain measurement behind a metric. Sizes are always exact."""

    SIZES = auto()
    CYCLES = auto()
    ENERGY = auto()


class Metric(NamedTuple):
    label: str  # the heading of its column in a table
    unit: str  # the words after a value, or along an axis
    rests_on: RestsOn
    higher_is_better: bool = False
    of: str = ""  # what is measured, if the unit alone does not say it

    @property
    def direction(self) -> str:
        return "higher is better" if self.higher_is_better else "lower is better"

    @property
    def quantity(self) -> str:
        """For example "ROM in bytes" or "cycles per byte"."""
        return f"{self.of} in {self.unit}" if self.of else self.unit

    @property
    def full_unit(self) -> str:
        """The unit as a sentence needs it: bytes could be of ROM or of RAM, and so on."""
        is_ambiguous = self.unit == "bytes" or self.of == "supply energy"
        return f"{self.unit} of {self.of}" if is_ambiguous else self.unit


SIZES, CYCLES, ENERGY = RestsOn.SIZES, RestsOn.CYCLES, RestsOn.ENERGY
METRICS = {
    "cycles": Metric("Cycles", "cycles", CYCLES),
    "cycles_min": Metric("Least", "cycles", CYCLES),
    "cycles_max": Metric("Most", "cycles", CYCLES),
    "time_us": Metric("Time (µs)", "µs", CYCLES, of="time"),
    "first_call_cycles": Metric("First call", "cycles", CYCLES),
    "instructions": Metric("Instructions", "instructions", CYCLES),
    "cpb": Metric("Cycles/byte", "cycles per byte", CYCLES),
    "ns_per_byte": Metric("ns/byte", "ns per byte", CYCLES),
    "spread_percent": Metric("Spread (%)", "%", CYCLES, of="spread"),
    "overhead_cycles": Metric("Overhead", "cycles outside the permutation", CYCLES),
    "throughput_kbps": Metric("kbit/s", "kbit/s", CYCLES, higher_is_better=True),
    "operations_per_second": Metric(
        "Operations/s", "operations per second", CYCLES, higher_is_better=True
    ),
    "rom_bytes": Metric("ROM (B)", "bytes", SIZES, of="ROM"),
    "ram_bytes": Metric("RAM (B)", "bytes", SIZES, of="RAM"),
    "stack_bytes": Metric("Stack (B)", "bytes", SIZES, of="stack"),
    "heap_bytes": Metric("Heap (B)", "bytes", SIZES, of="heap"),
    "rom_paper_bytes": Metric("ROM (B)", "bytes", SIZES, of="ROM"),
    "ram_paper_bytes": Metric("RAM (B)", "bytes", SIZES, of="RAM"),
    "energy_nj": Metric("Energy (nJ)", "nJ", ENERGY, of="energy"),
    "supply_energy_nj": Metric("Supply energy (nJ)", "nJ", ENERGY, of="supply energy"),
    "energy_uj_per_byte": Metric("µJ/byte", "µJ per byte", ENERGY),
    "rank_metric": Metric("RANK", "RANK", CYCLES, higher_is_better=True),
    "erank": Metric("E-RANK per call", "E-RANK per call", ENERGY, higher_is_better=True),
    "erank_paper": Metric(
        "E-RANK on the paper's sizes", "E-RANK on the paper's sizes", ENERGY, higher_is_better=True
    ),
    "erank_throughput": Metric("E-RANK per byte", "E-RANK per byte", ENERGY, higher_is_better=True),
    "cycle_error_percent": Metric("Error (%)", "%", CYCLES, of="error"),
    # The rest are not columns of metrics.csv. The analysis derives them where it needs them.
    "memory": Metric("Memory (B)", "bytes", SIZES, of="ROM + 2 x RAM"),
    "memory_paper_bytes": Metric("Memory (B)", "bytes", SIZES, of="ROM + 2 x RAM"),
    "time_ms": Metric("Time (ms)", "ms", CYCLES, of="time"),
    "supply_energy_uj": Metric("Supply energy (µJ)", "µJ", ENERGY, of="supply energy"),
    "supply_uj_per_byte": Metric(
        "Supply energy (µJ/byte)", "µJ per byte", ENERGY, of="supply energy"
    ),
    "supply_erank": Metric(
        "E-RANK on supply energy", "E-RANK on supply energy", ENERGY, higher_is_better=True
    ),
    "supply_erank_per_byte": Metric(
        "E-RANK per byte on supply energy",
        "E-RANK per byte on supply energy",
        ENERGY,
        higher_is_better=True,
    ),
    "messages_per_charge": Metric("Messages per charge", "messages", ENERGY, higher_is_better=True),
    "cycles_per_block": Metric("Cycles/block", "cycles", CYCLES),
    "setup_cycles": Metric("Set-up cycles", "cycles", CYCLES),
    "block_us": Metric("µs/block", "µs", CYCLES),
    "setup_us": Metric("Set-up (µs)", "µs", CYCLES),
    "percent_of_baseline": Metric("% of {baseline}", "% of {baseline}", CYCLES),
    "score": Metric("Score", "sum of places", ENERGY),
}


def labels(*columns: str) -> dict[str, str]:
    return {column: METRICS[column].label for column in columns}
