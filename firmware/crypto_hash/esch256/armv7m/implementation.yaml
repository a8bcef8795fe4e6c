primitives: [sparkle-armv7m, sparkle-constants, thumb]
architectures: [armv7m]
