files_of: avr
primitives: [ascon-sponge-rv32, ascon-rv32, ascon-halves, rv32]
architectures: [rv32]
