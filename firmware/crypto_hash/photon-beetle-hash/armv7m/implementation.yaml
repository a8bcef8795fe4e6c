files_of: ref
primitives: [photon256-armv7m, thumb]
architectures: [armv7m]
