files_of: armv7m
primitives: [sparkle-avr, sparkle-constants, duplex, aead-frame, avr]
architectures: [avr]
