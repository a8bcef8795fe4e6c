# The machine that lwcbench runs on, under Linux. Its own architecture is added to the list below.
title: this machine
toolchain: host
runner: native
flags: [-fno-pie, -no-pie]
link_flags: ["-Wl,-z,now,-z,noexecstack"]  # binding a symbol late would take stack in a call
architectures: [host]
flash_bytes: 67108864
ram_bytes: 524288  # for the buffers and the stack, as target.h has it
clock_hz: 1000000000  # not the CPU's: the harness's timer counts nanoseconds here
supply_volts: 5
