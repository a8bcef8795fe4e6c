primitives: [ascon-armv6m, ascon-halves, duplex, thumb]
architectures: [armv6m]
