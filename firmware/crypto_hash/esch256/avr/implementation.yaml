primitives: [esch-avr, sparkle-avr, sparkle-constants, avr]
architectures: [avr]
