files_of: avr
primitives: [ascon-aead-armv7m, aead-frame, ascon-armv7m, ascon-halves, thumb]
architectures: [armv7m]
