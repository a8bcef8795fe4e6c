prefix: avr
debian: [gcc-avr, binutils-avr, avr-libc]
oldest: 5
clang_flags: [--target=avr]
install:
  Fedora: sudo dnf install avr-gcc avr-libc
  Arch: sudo pacman -S avr-gcc avr-libc
  macOS: brew install osx-cross/avr/avr-gcc
