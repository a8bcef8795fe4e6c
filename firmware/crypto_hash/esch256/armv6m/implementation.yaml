primitives: [sparkle-armv6m, duplex, thumb]
architectures: [armv6m]
