"""The paper's equations (Khan, Dagenborg and Johansen, section 3.3), and the statistics on top."""

import math
import statistics
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import pandas as pd

Number = TypeVar("Number", float, "pd.Series[float]")
BYTES_PER_KILOBIT = 125


def linear_gain(gain_db: float) -> float:
    return math.pow(10, gain_db / 20)


def power_mw(
    trace_rms: float, gain: float, vref_volts: float, shunt_ohms: float, supply_volts: float
) -> float:
    """Equations 1 to 3. They are linear in the sample, so they can take the samples' RMS."""
    actual_volts = trace_rms * vref_volts / gain
    return actual_volts / shunt_ohms * supply_volts * 1e3


def supply_power_mw(supply_volts: float, supply_current_ma: float) -> float:
    return supply_volts * supply_current_ma


def energy_nj(power_mw: Number, cycles: Number, clock_hz: float) -> Number:
    """Equation 4."""
    return power_mw * cycles / clock_hz * 1e6


def memory_cost_bytes(rom_bytes: Number, ram_bytes: Number) -> Number:
    return rom_bytes + 2 * ram_bytes


def rank(cpb: Number, rom_bytes: Number, ram_bytes: Number) -> Number:
    """RANK, of Beaulieu et al."""
    return (1e9 / cpb) / memory_cost_bytes(rom_bytes, ram_bytes)


def erank(cpb: Number, rom_bytes: Number, ram_bytes: Number, energy_nj: Number) -> Number:
    """Equation 5."""
    return rank(cpb, rom_bytes, ram_bytes) / energy_nj


def throughput_erank(
    bytes_per_second: Number, rom_bytes: Number, ram_bytes: Number, energy_uj_per_byte: Number
) -> Number:
    """The form of E-RANK in the same group's study of ciphers on ARM."""
    return bytes_per_second / (memory_cost_bytes(rom_bytes, ram_bytes) * energy_uj_per_byte)


def confidence_95(standard_deviation: float, runs: int) -> float:
    """Half the width of the mean's 95 % interval, by Student's t."""
    if not standard_deviation:
        return 0.0
    from scipy.special import stdtrit  # which is slow to import

    return float(stdtrit(runs - 1, 0.975)) * standard_deviation / math.sqrt(runs)


def spread_percent(values: Sequence[float]) -> float:
    """The range of the middle half of the values, as a percentage of their median."""
    lower, median, upper = statistics.quantiles(values, n=4, method="inclusive")
    return 100 * (upper - lower) / median
