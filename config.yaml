# The paper's study. A file given with --configfile, or --config KEY=VALUE, overrides single keys.
# docs/reference/config.md has the details.

study: paper  # the folder under results/
bench: simulator  # or chipwhisperer, serial (an Arduino) or native (this machine)

# What to build
targets: [atxmega128d4]
algorithms: [ascon-hash, photon-beetle-hash, xoodyak-hash, esch256, isap-hash]  # or all
implementations: [ref]  # or all
optimizations: [Os]  # any of O0, O1, O2, O3, Os
compilers: {}  # toolchain (avr, arm, riscv, xtensa, host): clang, or the path of a compiler
cflags: []  # further flags for all of the code, such as -flto or -mfloat-abi=hard
libc: null  # on ARM: picolibc, newlib or newlib-nano; null takes the one beside the compiler
sources: {}  # label: a folder or an archive of your own code, or a mapping with its path

# What to measure
message_bytes: [16]  # the first is the headline
ad_bytes: [0]  # associated data, for authenticated ciphers
chunk_bytes: [0]  # of each piece, for a hash with init, update and final; 0 is one piece
max_cycles: null  # for one call; null allows 100 million, and 2 million for each byte
permute: false  # true: a hash's permutation alone too, where the implementation declares it
runs: 10
seed: 1  # of the messages and the simulated noise
kat: quick  # or full: every official vector, on the target
strict: true  # false: a failing build becomes a row with a status, and the study goes on
tolerate: []  # blocking checks that only mark a row, such as writes-past-output or no-vectors

# The scope
gain_db: 25
trace_mode: decimate  # or stitch: every sample, from repeated calls
scope_serial: null  # which ChipWhisperer, if there are several

# The benches serial and native
port: null  # the board's serial port; null finds it by its USB id
meter: null  # or ina219
meter_bus: 1  # of /dev/i2c-1
meter_address: 0x40
meter_shunt_ohms: 0.1

# Analysis only: changing these never measures again
shunt_ohms: 49.9  # a CW303's; a CW308T has 51
vref_volts: 1
clock_mhz: null  # a number, or target: number. Only a real board measures again.
supply_volts: null  # a number, or target: number; null takes the target's own
supply_current_ma: null  # likewise; null takes the data sheet's
min_security_bits: 112  # a weaker algorithm is ranked, but never recommended
compare_kinds: false  # true: block, stream and authenticated ciphers share one comparison
baseline: aes-128  # the cipher that the others are given as a percentage of
figure_style: report  # or paper: one column wide, with the captions in a file
claims: paper  # a file in claims/ by name, the path of your own, or null
replay: null  # a study's folder, to analyse its captures again
