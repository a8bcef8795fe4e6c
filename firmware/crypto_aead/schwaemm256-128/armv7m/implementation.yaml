primitives: [sparkle-armv7m, sparkle-constants, duplex, aead-frame, thumb]
architectures: [armv7m]
