# The bare core with its FPU, without wait states. It has the clock and memory sizes of an nRF52840.
title: Cortex-M4
toolchain: arm
runner: emulator
hal: [emulated]
flags: [-mcpu=cortex-m4, -mthumb, -mfpu=fpv4-sp-d16, -mfloat-abi=softfp]
architectures: [arm, armeabi, armv6m, armv7m, armv7em]
flash_bytes: 1048576
ram_bytes: 262144
clock_hz: 64000000
supply_volts: 3.3
cycle_error: unchecked
