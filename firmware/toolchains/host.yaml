prefix: ""  # the machine's own gcc
debian: []
oldest: 5
clang_flags: [-fno-pie]
install:
  Debian and Raspberry Pi OS: sudo apt-get install gcc libc6-dev
  Fedora: sudo dnf install gcc
  Arch: sudo pacman -S gcc
