primitives: [sparkle-armv7m, duplex, aead-frame, thumb]
architectures: [armv7m]
