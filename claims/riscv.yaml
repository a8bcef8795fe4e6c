# docs/reference/claims.md describes the format. Nothing here feeds a measurement.
source: >-
  J. Großschädl, "Efficient Implementation of Permutation-Based Hash Functions for the RISC-V
  Architecture", NIST Lightweight Cryptography Workshop, 2023 (the abstract)
measured_on: an RV-STAR board
notes:
  - >-
    That study timed its own assembly on an RV-STAR board. Here the assembly is ours, and the cycles
    are those of a model of another core, the CV32E40X.
  - >-
    The abstract has one figure, so the limits of "about" and "clear" are ours. The tolerance is
    narrow because nearly all of this code's cycles are single-cycle instructions, counted exactly.

where: {implementation: rv32, optimization: Os}
tolerances: {exact: 0, simulated: 0.02, measured: 0.02}

subjects:
  Ascon: {algorithm: ascon-hash, operation: permute, target: rv32i}
  Sparkle384: {algorithm: esch256, operation: permute, target: rv32i}
  Xoodoo: {algorithm: xoodyak-hash, operation: permute, target: rv32i}
  Ascon with Zbb: {algorithm: ascon-hash, operation: permute, target: rv32i-zbb}
  Sparkle384 with Zbb: {algorithm: esch256, operation: permute, target: rv32i-zbb}
  Xoodoo with Zbb: {algorithm: xoodyak-hash, operation: permute, target: rv32i-zbb}
  Ascon-Hash: {algorithm: ascon-hash, operation: hash, message_bytes: 128, target: rv32i}
  Esch256: {algorithm: esch256, operation: hash, message_bytes: 128, target: rv32i}
  Xoodyak: {algorithm: xoodyak-hash, operation: hash, message_bytes: 128, target: rv32i}

published:
  Ascon: {cycles: 1500}
  Sparkle384: {cycles: 1500}
  Xoodoo: {cycles: 1500}

claims:
  - claim: Without rotations, each permutation takes about 1500 cycles
    test: near
    metric: cycles
    of: [Ascon, Sparkle384, Xoodoo]
    within: 0.15
  - claim: Rotations give Ascon a clear gain
    test: order
    metric: cycles
    rising: [Ascon with Zbb, Ascon]
    margin: 0.2
  - claim: Rotations give Sparkle384 a clear gain
    test: order
    metric: cycles
    rising: [Sparkle384 with Zbb, Sparkle384]
    margin: 0.2
  - claim: Rotations give Xoodoo a clear gain
    test: order
    metric: cycles
    rising: [Xoodoo with Zbb, Xoodoo]
    margin: 0.2
  - claim: Ascon-Hash and Esch256 have more overhead around the permutation than Xoodyak
    test: order
    metric: overhead_cycles
    rising: [Xoodyak, [Ascon-Hash, Esch256]]
