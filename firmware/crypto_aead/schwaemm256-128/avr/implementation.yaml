files_of: armv7m
primitives: [sparkle-avr, duplex, aead-frame, avr]
architectures: [avr]
