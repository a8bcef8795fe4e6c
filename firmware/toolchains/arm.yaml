prefix: arm-none-eabi
debian: [gcc-arm-none-eabi, binutils-arm-none-eabi, picolibc-arm-none-eabi]
unused: ["*/release", "*/arm", "*/thumb/v[68]*", "*/thumb/v7", "*/thumb/v7[+e]*", "*/thumb/v7-[ar]*",
         "*/lto1", "*-lto-dump", "*/plugin", ./usr/share]
oldest: 5
registers: [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, sp, lr, pc]
install:
  Fedora: sudo dnf install arm-none-eabi-gcc-cs arm-none-eabi-newlib
  Arch: sudo pacman -S arm-none-eabi-gcc arm-none-eabi-newlib
  macOS: brew install --cask gcc-arm-embedded
