files_of: armv7m
primitives: [xoodoo-avr, duplex, aead-frame, avr]
architectures: [avr]
