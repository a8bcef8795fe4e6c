# docs/reference/claims.md describes the format. Nothing here feeds a measurement.
source: >-
  M. Khan, D. Johansen and H. Dagenborg, "Performance Evaluation of Lightweight Cryptographic
  Ciphers on ARM Processor for IoT Deployments"
measured_on: a Raspberry Pi Zero W under Linux
notes:
  - That paper's processor is a 32-bit ARM11. This is an 8-bit XMEGA, and the sources are ours.
  - >-
    That paper measured power with an INA219 on the Pi's supply, and the energy here is a ripple's.
    The study erank-pi runs on a Raspberry Pi, with that sensor.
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
  AES: {throughput_kbps: 516.24, cpb: 2747.5, rom_bytes: 42361, erank_throughput: 0.21, energy_uj_per_byte: 7.14}
  XTEA: {throughput_kbps: 5358.24, cpb: 1732.5, rom_bytes: 928, erank_throughput: 231.02, energy_uj_per_byte: 2.95}
  PRESENT: {throughput_kbps: 256.04, cpb: 7001.7, rom_bytes: 4036, erank_throughput: 0.6, energy_uj_per_byte: 13.17}
  CLEFIA: {throughput_kbps: 169.79, cpb: 8486, rom_bytes: 15209, erank_throughput: 0.08, energy_uj_per_byte: 17.41}
  SIMON: {throughput_kbps: 923.22, cpb: 4384, rom_bytes: 12663, erank_throughput: 1.03, energy_uj_per_byte: 8.83}
  SPECK: {throughput_kbps: 1101.52, cpb: 4409.7, rom_bytes: 10837, erank_throughput: 1.48, energy_uj_per_byte: 8.56}
  Grain-v1: {throughput_kbps: 252.9, cpb: 4504.5, rom_bytes: 3828, erank_throughput: 0.81, energy_uj_per_byte: 10.17}
  Grain-128a: {throughput_kbps: 4840.27, cpb: 249.2, rom_bytes: 10742, erank_throughput: 83.84, energy_uj_per_byte: 0.67}
  Mickey: {throughput_kbps: 672.46, cpb: 1690.1, rom_bytes: 8088, erank_throughput: 3.28, energy_uj_per_byte: 3.16}
  Trivium: {throughput_kbps: 1079.87, cpb: 1035.5, rom_bytes: 6122, erank_throughput: 12.54, energy_uj_per_byte: 1.75}
  Salsa: {throughput_kbps: 58401.88, cpb: 19.4, rom_bytes: 4025, erank_throughput: 30024.18, energy_uj_per_byte: 0.06}
  Sosemanuk: {throughput_kbps: 94813.51, cpb: 9.9, rom_bytes: 35870, erank_throughput: 11005.14, energy_uj_per_byte: 0.03}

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
  - claim: "4.5: PRESENT has a better E-RANK per byte than AES, and CLEFIA the worst"
    test: order
    metric: erank_throughput
    rising: [CLEFIA, AES, PRESENT]
  - claim: "4.5: Salsa has the best E-RANK per byte of the stream ciphers, then Sosemanuk; Grain-v1 the worst"
    test: order
    metric: erank_throughput
    rising: [Grain-v1, Mickey, Trivium, Grain-128a, Sosemanuk, Salsa]
  - claim: "4.3: XTEA has the largest memory footprint of the block ciphers"
    test: none
    published: 27.4 bytes per byte of input, against 13.7 to 14.8
    why: That is the resident size of a Python process, which says nothing of the cipher in it.
  - claim: "4.4: XTEA uses the least energy of the block ciphers; CLEFIA the most, and then PRESENT"
    test: order
    metric: energy_uj_per_byte
    rising: [XTEA, [AES, SPECK, SIMON], PRESENT, CLEFIA]
  - claim: "4.4: Sosemanuk uses the least energy of the stream ciphers, and Grain-v1 the most"
    test: order
    metric: energy_uj_per_byte
    rising: [Sosemanuk, [Salsa, Grain-128a, Trivium, Mickey], Grain-v1]
