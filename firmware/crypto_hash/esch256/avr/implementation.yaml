primitives: [esch-avr, sparkle-avr, avr]
architectures: [avr]
