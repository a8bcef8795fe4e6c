primitives: [sparkle-armv7m, thumb]
architectures: [armv7m]
