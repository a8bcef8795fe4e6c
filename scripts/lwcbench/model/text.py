"""Numbers and names as people read them."""

import math

MISSING = "n/a"


def number(value: float | None, digits: int = 3) -> str:
    """The value with at least `digits` significant digits, and every digit before the point."""
    if value is None or math.isnan(value):
        return MISSING
    if value == int(value):
        return f"{value:,.0f}"
    if abs(value) < 1e-7:
        return f"{value:.{digits - 1}e}"
    return f"{value:,.{max(0, digits - 1 - math.floor(math.log10(abs(value))))}f}"


def one_line(text: str) -> str:
    return " ".join(text.split())
