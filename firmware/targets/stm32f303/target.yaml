# A ChipWhisperer's STM32F303RCT7. At the scope's clock, its flash has no wait states. We have
# found no data sheet with its current.
title: STM32F303
found_on: ChipWhisperer-Lite ARM
toolchain: arm
runner: emulator
device: cortex-m4
hal: [emulated]
flags: [-mcpu=cortex-m4, -mthumb]  # without the FPU, as the ChipWhisperer's own builds are
architectures: [arm, armeabi, armv6m, armv7m, armv7em]
flash_bytes: 262144
ram_bytes: 40960
clock_hz: 7384615
supply_volts: 3.3
cycle_error: unchecked
