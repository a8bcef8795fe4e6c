# Three Ascon ciphers against AES-128 on four Arduinos, as in Sarasa Laborda et al., 2025.
study: ascon-arduino
claims: ascon-arduino
targets: [atmega2560, atmega4809, atsam3x8e, esp32s3]  # Mega 2560, Nano Every, Due, Nano ESP32
algorithms: [ascon-128, ascon-128a, ascon-80pq, aes-128]
message_bytes: [16]
ad_bytes: [16]  # as in that study's listing; its text says 8
compare_kinds: true
