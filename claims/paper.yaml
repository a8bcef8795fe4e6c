# What the paper claims. docs/reference/claims.md describes the format. Nothing here feeds a measurement.
source: >-
  M. Khan, H. Dagenborg and D. Johansen, "Software Benchmarking of NIST Lightweight Hash Function
  Finalists on Resource-Constrained AVR Platform via ChipWhisperer", 2025
notes:
  - >-
    The paper shows its results only as figures. The published values are from the authors'
    repository, khannmohsin/CrytoBench-ChipWhisperer-AVR_LWHF at f1d37d7f; every ordering matches.
  - >-
    ROM, RAM and E-RANK use the paper's own definitions here. Cycles are counted in full: the
    published ones passed through a 16-bit timer, and energy and E-RANK inherit that.
  - ISAP-Hash is the same function as Ascon-Hash; the two differ only in how the code is written.

where: {target: atxmega128d4, optimization: Os, message_bytes: 16}
subjects:
  Ascon: {algorithm: ascon-hash}
  PHOTON-Beetle: {algorithm: photon-beetle-hash}
  Xoodyak: {algorithm: xoodyak-hash}
  Esch: {algorithm: esch256}
  ISAP: {algorithm: isap-hash}

# An ordering counts only with a gap of more than this share. Simulated energy gets 10 %, because
# the model's RMS is off by about that much; its noise is far smaller and decides nothing.
tolerances: {exact: 0, simulated: 0.10, measured: 0.02}

published:
  Ascon: {cpb: 2531, ram_paper_bytes: 153, rom_paper_bytes: 2648, energy_nj: 1099.30, erank_paper: 0.1217}
  PHOTON-Beetle: {cpb: 2158, ram_paper_bytes: 263, rom_paper_bytes: 1936, energy_nj: 950.55, erank_paper: 0.1980}
  Xoodyak: {cpb: 2450, ram_paper_bytes: 390, rom_paper_bytes: 2804, energy_nj: 1058.72, erank_paper: 0.1076}
  Esch: {cpb: 1633, ram_paper_bytes: 396, rom_paper_bytes: 3990, energy_nj: 719.05, erank_paper: 0.1781}
  ISAP: {cpb: 3953, ram_paper_bytes: 250, rom_paper_bytes: 4040, energy_nj: 1714.84, erank_paper: 0.0325}

# What this study gives with avr-gcc 5.4 when `sources` names the folders in the authors' repository.
# It only tells which verdicts depend on our sources not being theirs.
authors_sources:
  Ascon: {cycles: 233803, rom_paper_bytes: 2608, ram_paper_bytes: 163}
  PHOTON-Beetle: {cycles: 1967889, rom_paper_bytes: 1921, ram_paper_bytes: 266}
  Xoodyak: {cycles: 307490, rom_paper_bytes: 2992, ram_paper_bytes: 472}
  Esch: {cycles: 93202, rom_paper_bytes: 3807, ram_paper_bytes: 404}
  ISAP: {cycles: 347953, rom_paper_bytes: 3686, ram_paper_bytes: 240}

# How the authors' capture script differs from ours, and a witness from a real board.
method:
  counter_bits: 16
  samples: 5
  name: the paper's method
  description: >-
    The first counts cycles modulo 65,536, divides by the gain in dB, keeps the first 5 samples (of
    our decimated trace), and sums objects and .su frames.
  caveat: >-
    A remainder changes completely with the source and the compiler, and ours are not the authors',
    so any likeness to the published values is chance.
  witness_note: NIST timed the submissions' own sources on an ATmega328P.
  witness: NIST, on a real Arduino Uno
  # The submissions' reference code at -Os, 16 bytes: microseconds times 16 MHz, from
  # usnistgov/Lightweight-Cryptography-Benchmarking at 0aee4eda (Esch from its round-2 results).
  witness_cycles: {Ascon: 216192, PHOTON-Beetle: 3474048, Xoodyak: 310976, Esch: 87744}

claims:
  - claim: "Figure 1: cycles per byte rise from Esch over PHOTON-Beetle, Xoodyak and Ascon to ISAP"
    test: order
    metric: cpb
    rising: [Esch, PHOTON-Beetle, Xoodyak, Ascon, ISAP]
  - claim: "Figure 1: ISAP is the slowest by a large margin"
    test: order
    metric: cpb
    rising: [[Ascon, PHOTON-Beetle, Xoodyak, Esch], ISAP]
    margin: 0.25
  - claim: "Figure 2: RAM rises from Ascon over ISAP, PHOTON-Beetle and Xoodyak to Esch"
    test: order
    metric: ram_paper_bytes
    rising: [Ascon, ISAP, PHOTON-Beetle, Xoodyak, Esch]
  - claim: "Figure 3: ROM rises from PHOTON-Beetle over Ascon and Xoodyak to Esch and ISAP"
    test: order
    metric: rom_paper_bytes
    rising: [PHOTON-Beetle, Ascon, Xoodyak, [Esch, ISAP]]
  - claim: "Figure 4: Esch and PHOTON-Beetle use the least energy"
    test: order
    metric: energy_nj
    rising: [[Esch, PHOTON-Beetle], [Ascon, Xoodyak, ISAP]]
  - claim: "Figure 4: Ascon and Xoodyak use about the same energy"
    test: alike
    metric: energy_nj
    of: [Ascon, Xoodyak]
    within: 0.25
  - claim: "Figure 4: ISAP uses the most energy"
    test: order
    metric: energy_nj
    rising: [[Ascon, PHOTON-Beetle, Xoodyak, Esch], ISAP]
  - claim: "Figure 4: energy varies little over 10 runs"
    test: spread
    within: 0.02
  - claim: "Figure 5: E-RANK falls from PHOTON-Beetle over Esch, then Ascon and Xoodyak, to ISAP"
    test: order
    metric: erank_paper
    rising: [ISAP, [Ascon, Xoodyak], Esch, PHOTON-Beetle]
  - claim: "Figure 5: Ascon and Xoodyak have about the same E-RANK"
    test: alike
    metric: erank_paper
    of: [Ascon, Xoodyak]
    within: 0.25
  - claim: "Figure 6: each hash has the profile that the radar chart shows"
    test: profile
    within: 0.15
  - claim: "Text: faster execution generally demands more memory (RAM)"
    test: tradeoff
    metric: ram_paper_bytes
  - claim: "Text: faster execution generally demands more memory (ROM)"
    test: tradeoff
    metric: rom_paper_bytes
  - claim: "Text: ISAP has the highest ROM"
    test: order
    metric: rom_paper_bytes
    rising: [[Ascon, PHOTON-Beetle, Xoodyak, Esch], ISAP]
  - claim: "Table 2: Esch is the choice for low power"
    test: order
    metric: energy_nj
    rising: [Esch, [Ascon, PHOTON-Beetle, Xoodyak, ISAP]]
  - claim: "Table 2: PHOTON-Beetle and Ascon are the choices for little memory"
    test: order
    metric: memory_paper_bytes
    rising: [[PHOTON-Beetle, Ascon], [Xoodyak, Esch, ISAP]]
  - claim: "Table 2: Esch is the choice for speed"
    test: order
    metric: cpb
    rising: [Esch, [Ascon, PHOTON-Beetle, Xoodyak, ISAP]]
  - claim: "Table 2: ISAP is the choice against side channels"
    test: none
    published: ISAP
    why: >-
      ISAP's protection belongs to its keyed modes. Its hash has no key, and this benchmark does
      not measure leakage.
