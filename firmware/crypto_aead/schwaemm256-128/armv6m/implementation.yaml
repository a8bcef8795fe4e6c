files_of: armv7m
primitives: [sparkle-armv6m, duplex, aead-frame, thumb]
architectures: [armv6m]
