# The eleven ciphers and AES of Khan, Johansen and Dagenborg's study on ARM, on this machine.
# Theirs was a Raspberry Pi Zero W. The claims about energy need meter=ina219.
study: erank-pi
claims: erank-pi
bench: native
targets: [host]
algorithms:
  [aes-128, aes-192, aes-256, xtea, present-80, present-128, clefia-128, clefia-192, clefia-256,
   simon-32-64, simon-48-96, simon-64-128, simon-96-144, simon-128-256,
   speck-32-64, speck-48-96, speck-64-128, speck-96-144, speck-128-256,
   grain-v1, grain-128a, mickey-v1, trivium, salsa20, sosemanuk]
message_bytes: [1280]  # whole blocks of every stream cipher
compare_kinds: true
