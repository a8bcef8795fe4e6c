# Every key of release 0.1.0.
study: kept
bench: simulator
targets: [atxmega128d4, rv32i]
algorithms: [esch256, speck-32-64, aead/tinyjambu-128]
implementations: [ref]
optimizations: [Os]
sources: {}
message_bytes: [8]
ad_bytes: [3]
permute: true
runs: 2
seed: 7
kat: quick
strict: false
gain_db: 24
trace_mode: decimate
scope_serial: null
shunt_ohms: 51
vref_volts: 1.1
supply_volts: {atxmega128d4: 3}
supply_current_ma: {rv32i: 10}
compare_kinds: true
baseline: speck-32-64
claims: null
replay: null
