title: ATmega328P
found_on: Arduino Uno
toolchain: avr
hal: [avr]
flags: [-mmcu=atmega328p]
architectures: [avr, avr8]
flash_bytes: 32768
ram_bytes: 2048
clock_hz: 16000000
cycles_per_bit: 64  # of the serial port
supply_volts: 5
supply_current_ma: 10.4  # the data sheet's typical 5.2 mA at 8 MHz and 5 V, scaled to 16 MHz
cycle_error:
  median: 0.7
  nine_in_ten: 1.1
  against: NIST's Uno, on 26 builds of ciphers in assembly
