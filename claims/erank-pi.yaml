# docs/reference/claims.md describes the format. Nothing here feeds a measurement.
based_on: erank-ciphers
notes:
  - >-
    That paper measured a Raspberry Pi Zero W, and called its C from Python. Here the sources are
    ours, they are called from C, and the machine is the one that each verdict names.
  - Its cycles are ticks of a timer that does not follow the CPU, so only their order is compared.
  - Where a claim is about a family, its member with a 128-bit key and the most usual block stands in.

where: {target: host, optimization: Os, operation: encrypt}
