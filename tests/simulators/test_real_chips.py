"""The models of the Due's and the STM32F303's registers refuse a HAL that a chip would not run."""

import pytest

from lwcbench.errors import BuildFailure
from tests.support import builds, emulated

DUE, STM32 = "atsam3x8e", "stm32f303"


@pytest.mark.parametrize(
    ("target", "old", "new", "reason"),
    [
        (DUE, "WDT_MR = WDDIS;", "", "watchdog"),
        (DUE, "EEFC1_FMR = 4 * FWS;", "", "too few wait states"),
        (DUE, "(14 - 1) * MULA", "14 * MULA", "the clock is 90000000 Hz"),
        (DUE, "= KEY |", "= 0 |", "still running"),
        (DUE, "BAUD_DIVISOR = 21", "BAUD_DIVISOR = 22", "has 238636 baud"),
        (DUE, "PIOA_PDR = SERIAL_PINS;", "", "lacks its clock, its pins"),
        (STM32, "RCC_CR |= HSEBYP;", "", "still running"),
        (STM32, "RCC_AHBENR |= IOPAEN;", "", "lacks its clock, its pins"),
        (STM32, "hal_start_counter();", "", "has not been enabled"),
    ],
)
def test_a_mistake_in_the_hal_is_found(boot, tmp_path, target, old, new, reason):
    image = builds.with_edited_hal(tmp_path, target, old, new)
    with pytest.raises(BuildFailure, match=reason):
        builds.timed(boot(image), builds.hashing(b""))


@pytest.mark.parametrize("target", [DUE, STM32])
def test_static_data_is_cleared_although_the_ram_is_not(boot, tmp_path, target):
    statics = 'static volatile char zero, junk __attribute__((section(".noinit")));'
    image = builds.hash_in_c(tmp_path, "out[0] = zero, out[1] = junk;", target, statics)
    zero, junk = builds.outputs(boot(image).device.harness, [builds.hashing(b"")])[0][:2]
    assert (zero, junk != 0) == (0, True)


def test_code_may_not_touch_the_cycle_counter(boot, tmp_path):
    bench = boot(emulated.hash_in_assembly(tmp_path, DUE, "ldr r3, =0xE0001000; str r2, [r3]"))
    with pytest.raises(BuildFailure, match="changes the timer"):
        builds.timed(bench, builds.hashing(b""))
