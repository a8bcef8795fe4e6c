primitives: [gift-armv7m, duplex, aead-frame, words, thumb]
architectures: [armv7m]
