files_of: armv7m
primitives: [tinyjambu-avr, duplex, aead-frame, avr]
architectures: [avr]
