primitives: [sparkle-armv6m, sparkle-constants, duplex, thumb]
architectures: [armv6m]
