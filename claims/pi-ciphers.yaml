# docs/reference/claims.md describes the format. Nothing here feeds a measurement.
based_on: uno-ciphers
measured_on: a Raspberry Pi 3
notes:
  - >-
    That paper measured a Raspberry Pi 3, and its text gives ranges and winners but no values. Here
    the sources are ours, and the machine is the one that each verdict names.
  - >-
    It reports as few as 1.44 cycles for a block, which no Raspberry Pi can do. A compiler may have
    removed its loop. Its sizes are those of whole programs, and ours are the cipher's alone.

where: {target: host, optimization: Os, operation: encrypt}

claims:
  - claim: "V: on the Pi, SPECK-48/72, SPECK-64/128 and XTEA lead the block ciphers by the score"
    test: order
    metric: score
    rising: [[speck-48-72, speck-64-128, xtea], block ciphers]
  - claim: "V: on the Pi, Xoodyak and TinyJAMBU lead the authenticated ciphers by the score"
    test: order
    metric: score
    rising: [[xoodyak, tinyjambu-192, tinyjambu-128], authenticated ciphers]
  - claim: "IV.6: on the Pi, LEA-128 has the highest throughput"
    test: order
    metric: throughput_kbps
    rising: [block ciphers, lea-128]
    published: 6.99 GB/s
  - claim: "IV.6: on the Pi, KTANTAN-32 has the lowest throughput"
    test: order
    metric: throughput_kbps
    rising: [ktantan-32, block ciphers]
    published: 0.009 GB/s
  - claim: "IV.6: on the Pi, SPECK-48/72 takes the fewest cycles for a block"
    test: order
    metric: cycles
    rising: [speck-48-72, block ciphers]
    published: 1.44 cycles
  - claim: "IV.3: on the Pi, PRESENT-80 takes the least ROM"
    test: order
    metric: rom_bytes
    rising: [present-80, block ciphers]
    published: 3.81 kB, with the program
  - claim: "IV.3: on the Pi, Piccolo takes the most ROM"
    test: order
    metric: rom_bytes
    rising: [block ciphers, piccolo-80]
    published: 9.67 kB, with the program
  - claim: "IV.4: on the Pi, RECTANGLE takes the most RAM"
    test: order
    metric: ram_bytes
    rising: [block ciphers, rectangle-128]
    published: 21.34 kB, by Valgrind
  - claim: "IV.5: on the Pi, PRINCE and XTEA have the fastest key schedules"
    test: order
    metric: cycles
    where: {operation: setup}
    rising: [[prince, xtea], block ciphers]
  - claim: "IV.5: on the Pi, KTANTAN has the slowest key schedule"
    test: order
    metric: cycles
    where: {operation: setup}
    rising: [block ciphers, [ktantan-32, ktantan-48, ktantan-64]]
    published: 412 cycles
  - claim: "IV.7: on the Pi, SPECK-128/128 needs the least energy and KTANTAN-32 the most"
    test: order
    metric: energy_uj_per_byte
    rising: [speck-128-128, block ciphers, ktantan-32]
    published: 0.035 and 26.87 µJ per byte
