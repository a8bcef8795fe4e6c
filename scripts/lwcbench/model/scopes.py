"""What a ChipWhisperer-Lite can record."""

from typing import NamedTuple

SAMPLES_PER_CYCLE = 4


class Limits(NamedTuple):
    samples: int
    decimate: int  # the largest odd one that reaches the counter
    offset: int
    adc_steps: int
    gain_db: tuple[float, float]


LITE = "ChipWhisperer-Lite"
LIMITS = Limits(samples=24_400, decimate=8191, offset=2**32 - 1, adc_steps=1024, gain_db=(-6.5, 56))


class Window(NamedTuple):
    """What one capture records: every `decimate`th ADC clock from `offset` after the trigger."""

    offset: int
    decimate: int
    samples: int

    def samples_before(self, adc_clocks: int) -> int:
        return min(self.samples, len(range(self.offset, adc_clocks, self.decimate)))


def lite_gain_db(requested_db: float) -> float:
    """The gain that a Lite reads back: two ranges, 50 dB per volt, and an 8-bit DAC of 3.3 V."""
    base_db, step_db = -6.5 if requested_db < 5.5 else 5.5, 50 * 3.3 / 256
    return base_db + step_db * round((requested_db - base_db) / step_db)
