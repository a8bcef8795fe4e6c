primitives: [xoodoo-armv7m, thumb]
architectures: [armv7m]
