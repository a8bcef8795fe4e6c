files_of: armv7m
primitives: [gift-avr, gift-frames, duplex, aead-frame, words, avr]
architectures: [avr]
