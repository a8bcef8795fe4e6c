primitives: [gift-armv7m, gift-frames, duplex, aead-frame, words, thumb]
architectures: [armv7m]
