files_of: armv7m
primitives: [gift-avr, duplex, aead-frame, words, avr]
architectures: [avr]
