files_of: armv7m
primitives: [sparkle-armv6m, sparkle-constants, duplex, aead-frame, thumb]
architectures: [armv6m]
