files_of: armv7m
primitives: [xoodoo-armv6m, duplex, aead-frame, thumb]
architectures: [armv6m]
