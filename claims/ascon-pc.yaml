# docs/reference/claims.md describes the format. Nothing here feeds a measurement.
source: >-
  V. Sarasa Laborda, L. Hernández-Álvarez, L. Hernández Encinas, J. I. Sánchez García and
  A. Queiruga-Dios, "Study About the Performance of Ascon in Arduino Devices", Applied Sciences
  15(7), 4071, 2025
measured_on: its authors' Linux PC
notes:
  - >-
    That study's PC counted 3.59 billion cycles a second, with the designers' reference C. The
    sources here are ours, and the machine is the one that each verdict names.

where: {target: host, optimization: Os, message_bytes: 16, ad_bytes: 16}
tolerances: {exact: 0, simulated: 0.10, measured: 0.02}

subjects:
  Ascon-128: {algorithm: ascon-128, operation: encrypt}
  Ascon-128a: {algorithm: ascon-128a, operation: encrypt}
  Ascon-80pq: {algorithm: ascon-80pq, operation: encrypt}
  Ascon-128 decrypting: {algorithm: ascon-128, operation: decrypt}
  Ascon-128a decrypting: {algorithm: ascon-128a, operation: decrypt}
  Ascon-80pq decrypting: {algorithm: ascon-80pq, operation: decrypt}

# Tables 14 and 15: the averages over 1 s.
published:
  Ascon-128: {cycles: 12333}
  Ascon-128a: {cycles: 11413}
  Ascon-80pq: {cycles: 12476}
  Ascon-128 decrypting: {cycles: 12332}
  Ascon-128a decrypting: {cycles: 11430}
  Ascon-80pq decrypting: {cycles: 12476}

claims:
  - claim: "Table 14: on a PC, Ascon-128a encrypts fastest of the three"
    test: order
    metric: cycles
    rising: [Ascon-128a, [Ascon-128, Ascon-80pq]]
  - claim: "Table 14: on a PC, Ascon-80pq encrypts slowest of the three"
    test: order
    metric: cycles
    rising: [[Ascon-128a, Ascon-128], Ascon-80pq]
  - claim: "Table 15: on a PC, Ascon-128a decrypts fastest of the three"
    test: order
    metric: cycles
    rising: [Ascon-128a decrypting, [Ascon-128 decrypting, Ascon-80pq decrypting]]
  - claim: "Tables 14 and 15: on a PC, encryption and decryption take about as long"
    test: alike
    metric: cycles
    of: [Ascon-128, Ascon-128 decrypting]
    within: 0.05
  - claim: "Table 14: a PC takes about 12,000 cycles to encrypt"
    test: near
    metric: cycles
    of: [Ascon-128, Ascon-128a, Ascon-80pq]
    within: 0.25
