# docs/reference/claims.md describes the format. Nothing here feeds a measurement.
source: >-
  the comparison of 119 lightweight ciphers on an Arduino Uno and a Raspberry Pi 3 at ITNAC 2022,
  doi:10.1109/ITNAC55475.2022.9998413
notes:
  - >-
    The sources are ours, not that paper's, and its text gives ranges and winners but no values.
    It had 80 authenticated ciphers, of which nine are here. avr-gcc 5.4 turns most rotations of
    wide words into loops, which slows LEA, SIMON and SPECK in portable C.
  - >-
    That paper measured power with an INA219. Without bench=serial and meter=ina219, the data
    sheet's current times the time stands in. The study pi-ciphers has its Raspberry Pi's claims.

where: {target: atmega328p, optimization: Os, operation: encrypt}
tolerances: {exact: 0, simulated: 0.10, measured: 0.02}

sets:
  block ciphers:
    [hight, katan-32, katan-48, katan-64, ktantan-32, ktantan-48, ktantan-64, lea-128, lea-192,
     lea-256, piccolo-80, present-80, present-128, prince, qarma-64, rectangle-128, simon-32-64,
     simon-48-72, simon-48-96, simon-64-96, simon-64-128, simon-96-96, simon-96-144, simon-128-128,
     simon-128-192, simon-128-256, speck-32-64, speck-48-72, speck-48-96, speck-64-96, speck-64-128,
     speck-96-96, speck-96-144, speck-128-128, speck-128-192, speck-128-256, twine-80, twine-128,
     xtea]
  authenticated ciphers:
    [ascon-128, ascon-128a, ascon-80pq, schwaemm256-128, schwaemm128-128, xoodyak, gift-cofb,
     tinyjambu-128, tinyjambu-192]

claims:
  - claim: "V: LEA-128 and HIGHT lead the block ciphers by the score"
    test: order
    metric: score
    rising: [[lea-128, hight], block ciphers]
  - claim: "V: Schwaemm and GIFT-COFB lead the authenticated ciphers by the score"
    test: order
    metric: score
    rising: [[schwaemm256-128, gift-cofb, schwaemm128-128], authenticated ciphers]
  - claim: "IV.6: HIGHT encrypts fastest"
    test: order
    metric: cpb
    rising: [hight, block ciphers]
    published: 64.1 kB/s
  - claim: "IV.3: LEA and PRINCE take the least ROM"
    test: order
    metric: rom_bytes
    rising: [[lea-128, lea-192, lea-256, prince], block ciphers]
    published: 1.48 kB, with the sketch
  - claim: "IV.3: Piccolo takes the most ROM"
    test: order
    metric: rom_bytes
    rising: [block ciphers, piccolo-80]
    published: 6.05 kB, with the sketch
  - claim: "IV.4: KTANTAN takes the most RAM"
    test: order
    metric: ram_bytes
    rising: [block ciphers, [ktantan-32, ktantan-48, ktantan-64]]
    published: 994 bytes of global variables, with the sketch
  - claim: "IV.5: PRINCE and XTEA have the fastest key schedules"
    test: order
    metric: cycles
    where: {operation: setup}
    rising: [[prince, xtea], block ciphers]
  - claim: "IV.5: KTANTAN has the slowest key schedule"
    test: order
    metric: cycles
    where: {operation: setup}
    rising: [block ciphers, [ktantan-32, ktantan-48, ktantan-64]]
    published: 161,340 cycles
  - claim: "IV.7: RECTANGLE needs the most energy"
    test: order
    metric: energy_uj_per_byte
    rising: [block ciphers, rectangle-128]
    published: 67.4 µJ per byte
  - claim: "IV.7: SUNDAE-GIFT needs the least energy"
    test: none
    published: 0.097 µJ per byte
    why: SUNDAE-GIFT is not among our algorithms.
