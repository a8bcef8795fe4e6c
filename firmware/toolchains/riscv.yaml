prefix: riscv64-unknown-elf
debian: [gcc-riscv64-unknown-elf, binutils-riscv64-unknown-elf, picolibc-riscv64-unknown-elf]
unused: ["*/release", "*/rv64*", "*/rv32e*", "*/rv32i[a-z]*", "*/lto1", "*-lto-dump",
         "*/plugin", ./usr/share]
oldest: 12
install:
  Elsewhere: build riscv-gnu-toolchain with --enable-multilib, version 12 or later
