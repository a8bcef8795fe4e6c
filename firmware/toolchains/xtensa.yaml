prefix: xtensa-lx106-elf
debian: [gcc-xtensa-lx106, binutils-xtensa-lx106, picolibc-xtensa-lx106-elf]
unused: ["*/release", "*-lto-dump", "*/plugin", ./usr/share]
oldest: 10
registers: [a0, sp, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15]
install:
  Elsewhere: put the xtensa-lx106-elf-gcc of Arduino's ESP8266 core on PATH
