primitives: [ascon-aead-avr, ascon-avr, avr]
architectures: [avr]
