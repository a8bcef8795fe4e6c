# docs/reference/claims.md describes the format. Nothing here feeds a measurement.
source: >-
  V. Sarasa Laborda, L. Hernández-Álvarez, L. Hernández Encinas, J. I. Sánchez García and
  A. Queiruga-Dios, "Study About the Performance of Ascon in Arduino Devices", Applied Sciences
  15(7), 4071, 2025
measured_on: four real Arduinos
notes:
  - >-
    The sources are ours, not that study's. AES-128 takes one block with a ready key schedule and
    authenticates nothing; each Ascon also absorbs the associated data and makes a tag.

where: {target: atmega2560, optimization: Os, message_bytes: 16}
tolerances: {exact: 0, simulated: 0.10, measured: 0.02}

subjects:
  Ascon-128: {algorithm: ascon-128, operation: encrypt, ad_bytes: 16}
  Ascon-128a: {algorithm: ascon-128a, operation: encrypt, ad_bytes: 16}
  Ascon-80pq: {algorithm: ascon-80pq, operation: encrypt, ad_bytes: 16}
  AES-128: {algorithm: aes-128, operation: encrypt}
  Ascon-128 decrypting: {algorithm: ascon-128, operation: decrypt, ad_bytes: 16}
  Ascon-128a decrypting: {algorithm: ascon-128a, operation: decrypt, ad_bytes: 16}
  Ascon-80pq decrypting: {algorithm: ascon-80pq, operation: decrypt, ad_bytes: 16}
  AES-128 decrypting: {algorithm: aes-128, operation: decrypt}
  Ascon-128 on the Every: {algorithm: ascon-128, operation: encrypt, ad_bytes: 16, target: atmega4809}
  Ascon-128a on the Every: {algorithm: ascon-128a, operation: encrypt, ad_bytes: 16, target: atmega4809}
  Ascon-80pq on the Every: {algorithm: ascon-80pq, operation: encrypt, ad_bytes: 16, target: atmega4809}
  Ascon-128 on the Due: {algorithm: ascon-128, operation: encrypt, ad_bytes: 16, target: atsam3x8e}
  Ascon-128a on the Due: {algorithm: ascon-128a, operation: encrypt, ad_bytes: 16, target: atsam3x8e}
  Ascon-80pq on the Due: {algorithm: ascon-80pq, operation: encrypt, ad_bytes: 16, target: atsam3x8e}
  AES-128 on the Due: {algorithm: aes-128, operation: encrypt, target: atsam3x8e}
  Ascon-128 on the ESP32: {algorithm: ascon-128, operation: encrypt, ad_bytes: 16, target: esp32s3}
  Ascon-128a on the ESP32: {algorithm: ascon-128a, operation: encrypt, ad_bytes: 16, target: esp32s3}
  Ascon-80pq on the ESP32: {algorithm: ascon-80pq, operation: encrypt, ad_bytes: 16, target: esp32s3}
  AES-128 on the ESP32: {algorithm: aes-128, operation: encrypt, target: esp32s3}

# Tables 5, 7 to 9, 11, 16 and 17: the averages over 10 s.
published:
  Ascon-128: {cycles: 219226}
  Ascon-128a: {cycles: 203376}
  Ascon-80pq: {cycles: 223900}
  AES-128: {cycles: 74858}
  Ascon-128 decrypting: {cycles: 219327}
  Ascon-128a decrypting: {cycles: 203488}
  Ascon-80pq decrypting: {cycles: 224779}
  AES-128 decrypting: {cycles: 74843}
  Ascon-128 on the Every: {cycles: 206270}
  Ascon-128a on the Every: {cycles: 191739}
  Ascon-80pq on the Every: {cycles: 210837}
  Ascon-128 on the Due: {cycles: 33011}
  Ascon-128a on the Due: {cycles: 30663}
  Ascon-80pq on the Due: {cycles: 34092}
  AES-128 on the Due: {cycles: 51404}
  Ascon-128 on the ESP32: {cycles: 22523}
  Ascon-128a on the ESP32: {cycles: 21487}
  Ascon-80pq on the ESP32: {cycles: 22960}
  AES-128 on the ESP32: {cycles: 23507}

claims:
  - claim: Ascon-128a encrypts fastest of the three
    test: order
    metric: cycles
    rising: [Ascon-128a, [Ascon-128, Ascon-80pq]]
  - claim: Ascon-80pq encrypts slowest of the three
    test: order
    metric: cycles
    rising: [[Ascon-128a, Ascon-128], Ascon-80pq]
  - claim: Decryption has the same order
    test: order
    metric: cycles
    rising: [Ascon-128a decrypting, Ascon-128 decrypting, Ascon-80pq decrypting]
  - claim: Encryption and decryption take about as long
    test: alike
    metric: cycles
    of: [Ascon-128, Ascon-128 decrypting]
    within: 0.05
  - claim: On the Mega 2560, AES-128 encrypts faster than all three
    test: order
    metric: cycles
    rising: [AES-128, [Ascon-128a, Ascon-128, Ascon-80pq]]
  - claim: On the Mega 2560, AES-128 decrypts faster than all three
    test: order
    metric: cycles
    rising: [AES-128 decrypting, [Ascon-128a decrypting, Ascon-128 decrypting, Ascon-80pq decrypting]]
  - claim: The Nano Every runs Ascon-128 in fewer cycles than the Mega 2560
    test: order
    metric: cycles
    rising: [Ascon-128 on the Every, Ascon-128]
  - claim: The Nano Every is close to the Mega 2560
    test: alike
    metric: cycles
    of: [Ascon-128 on the Every, Ascon-128]
    within: 0.15
  - claim: The Nano Every has the same order
    test: order
    metric: cycles
    rising: [Ascon-128a on the Every, Ascon-128 on the Every, Ascon-80pq on the Every]
  - claim: On the Due, all three encrypt faster than AES-128
    test: order
    metric: cycles
    rising:
      - [Ascon-128 on the Due, Ascon-128a on the Due, Ascon-80pq on the Due]
      - AES-128 on the Due
  - claim: On the Due, Ascon-128a is the fastest of the three
    test: order
    metric: cycles
    rising: [Ascon-128a on the Due, [Ascon-128 on the Due, Ascon-80pq on the Due]]
  - claim: On the Nano ESP32, Ascon-128a is the fastest of the three and Ascon-80pq the slowest
    test: order
    metric: cycles
    rising: [Ascon-128a on the ESP32, Ascon-128 on the ESP32, Ascon-80pq on the ESP32]
  - claim: On the Nano ESP32, the three and AES-128 perform alike
    test: alike
    metric: cycles
    of: [Ascon-128 on the ESP32, Ascon-128a on the ESP32, Ascon-80pq on the ESP32, AES-128 on the ESP32]
    within: 0.15
  - claim: On the Nano ESP32, AES-128 is the slowest
    test: order
    metric: cycles
    rising:
      - [Ascon-128 on the ESP32, Ascon-128a on the ESP32, Ascon-80pq on the ESP32]
      - AES-128 on the ESP32
  - claim: The Nano ESP32 needs fewer cycles than the Due
    test: order
    metric: cycles
    rising: [Ascon-128 on the ESP32, Ascon-128 on the Due]
  - claim: The Nano ESP32 encrypts the most messages in a second, and then the Due
    test: order
    metric: operations_per_second
    rising:
      - [Ascon-128, Ascon-128 on the Every]
      - Ascon-128 on the Due
      - Ascon-128 on the ESP32
    published: 10,855 a second on the Nano ESP32, 2,567 on the Due, 79 on the Nano Every and 75 on the Mega 2560
