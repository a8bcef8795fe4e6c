# docs/claims.md describes the format. Nothing here feeds a measurement.
source: >-
  M. Khan, D. Johansen and H. Dagenborg, "Performance Evaluation of Lightweight Cryptographic
  Ciphers on ARM Processor for IoT Deployments"
notes:
  - >-
    The chip is not that paper's. It measured a Raspberry Pi Zero W, with a 32-bit ARM11 under
    Linux; this is an 8-bit XMEGA, and the sources are ours. A verdict says whether a claim carries
    over, not whether it was right.
  - That paper measured power with an INA219 on the Pi's supply. Claims about it are not testable.
  - Where a claim is about a family, its member with a 128-bit key and the most usual block stands in.

where: {target: atxmega128d4, optimization: Os, operation: encrypt}
tolerances: {exact: 0, simulated: 0.10, measured: 0.02}

subjects:
  AES: {algorithm: aes-128}
  XTEA: {algorithm: xtea}
  PRESENT: {algorithm: present-128}
  CLEFIA: {algorithm: clefia-128}
  SIMON: {algorithm: simon-64-128}
  SPECK: {algorithm: speck-64-128}
  Grain-v1: {algorithm: grain-v1}
  Grain-128a: {algorithm: grain-128a}
  Mickey: {algorithm: mickey-v1}
  Trivium: {algorithm: trivium}
  Salsa: {algorithm: salsa20}
  Sosemanuk: {algorithm: sosemanuk}

# Table 1 of the paper.
published:
  AES: {throughput_kbps: 516.24, cpb: 2747.5, rom_bytes: 42361, erank_throughput: 0.21}
  XTEA: {throughput_kbps: 5358.24, cpb: 1732.5, rom_bytes: 928, erank_throughput: 231.02}
  PRESENT: {throughput_kbps: 256.04, cpb: 7001.7, rom_bytes: 4036, erank_throughput: 0.6}
  CLEFIA: {throughput_kbps: 169.79, cpb: 8486, rom_bytes: 15209, erank_throughput: 0.08}
  SIMON: {throughput_kbps: 923.22, cpb: 4384, rom_bytes: 12663, erank_throughput: 1.03}
  SPECK: {throughput_kbps: 1101.52, cpb: 4409.7, rom_bytes: 10837, erank_throughput: 1.48}
  Grain-v1: {throughput_kbps: 252.9, cpb: 4504.5, rom_bytes: 3828, erank_throughput: 0.81}
  Grain-128a: {throughput_kbps: 4840.27, cpb: 249.2, rom_bytes: 10742, erank_throughput: 83.84}
  Mickey: {throughput_kbps: 672.46, cpb: 1690.1, rom_bytes: 8088, erank_throughput: 3.28}
  Trivium: {throughput_kbps: 1079.87, cpb: 1035.5, rom_bytes: 6122, erank_throughput: 12.54}
  Salsa: {throughput_kbps: 58401.88, cpb: 19.4, rom_bytes: 4025, erank_throughput: 30024.18}
  Sosemanuk: {throughput_kbps: 94813.51, cpb: 9.9, rom_bytes: 35870, erank_throughput: 11005.14}

claims:
  - claim: "4.1: XTEA has the highest throughput of the block ciphers, then SPECK, then SIMON"
    test: order
    metric: throughput_kbps
    rising: [[AES, PRESENT, CLEFIA], SIMON, SPECK, XTEA]
  - claim: "4.1: AES has a higher throughput than PRESENT, and PRESENT than CLEFIA"
    test: order
    metric: throughput_kbps
    rising: [CLEFIA, PRESENT, AES]
  - claim: "4.1: throughput falls from Sosemanuk over Salsa, Grain-128a, Trivium and Mickey to Grain-v1"
    test: order
    metric: throughput_kbps
    rising: [Grain-v1, Mickey, Trivium, Grain-128a, Salsa, Sosemanuk]
  - claim: "4.2: XTEA takes the fewest cycles per byte of the block ciphers, then AES; CLEFIA the most"
    test: order
    metric: cpb
    rising: [XTEA, AES, [SIMON, SPECK], PRESENT, CLEFIA]
  - claim: "4.2: Sosemanuk, Salsa and Grain-128a take fewer cycles per byte than any block cipher"
    test: order
    metric: cpb
    rising: [[Sosemanuk, Salsa, Grain-128a], [AES, XTEA, PRESENT, CLEFIA, SIMON, SPECK]]
  - claim: "4.3: code size rises from XTEA over PRESENT, SPECK, SIMON and CLEFIA to AES"
    test: order
    metric: rom_bytes
    rising: [XTEA, PRESENT, SPECK, SIMON, CLEFIA, AES]
  - claim: "4.3: of the stream ciphers, Grain-v1 has the smallest code and Sosemanuk the largest"
    test: order
    metric: rom_bytes
    rising: [Grain-v1, [Salsa, Trivium, Mickey, Grain-128a], Sosemanuk]
  - claim: "4.5: XTEA has the best E-RANK per byte of the block ciphers, then SPECK, then SIMON"
    test: order
    metric: erank_throughput
    rising: [[AES, PRESENT, CLEFIA], SIMON, SPECK, XTEA]
    why: The energy in it is ours, from a trace, not an INA219's.
  - claim: "4.5: PRESENT has a better E-RANK per byte than AES, and CLEFIA the worst"
    test: order
    metric: erank_throughput
    rising: [CLEFIA, AES, PRESENT]
    why: The energy in it is ours, from a trace, not an INA219's.
  - claim: "4.5: Salsa has the best E-RANK per byte of the stream ciphers, then Sosemanuk; Grain-v1 the worst"
    test: order
    metric: erank_throughput
    rising: [Grain-v1, Mickey, Trivium, Grain-128a, Sosemanuk, Salsa]
    why: The energy in it is ours, from a trace, not an INA219's.
  - claim: "4.3: XTEA has the largest memory footprint of the block ciphers"
    test: none
    published: 27.4 bytes per byte of input, against 13.7 to 14.8
    why: That is the resident size of a Linux process on the Raspberry Pi, which has no match here.
  - claim: "4.4: XTEA and Sosemanuk use the least energy, CLEFIA and Grain-v1 the most"
    test: none
    published: XTEA 2.95; Sosemanuk 0.03; CLEFIA 17.41; Grain-v1 10.17 (µJ per byte)
    why: It needs the INA219 on a Raspberry Pi.
