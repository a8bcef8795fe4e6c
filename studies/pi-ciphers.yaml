# The ciphers of uno-ciphers.yaml on this machine, as that paper ran them on a Raspberry Pi 3.
# The claims about energy and the score need meter=ina219.
study: pi-ciphers
claims: pi-ciphers
bench: native
targets: [host]
algorithms:
  [aes-128, aes-192, aes-256, hight, katan-32, katan-48, katan-64, ktantan-32, ktantan-48,
   ktantan-64, lea-128, lea-192, lea-256, piccolo-80, present-80, present-128, prince, qarma-64,
   rectangle-128, simon-32-64, simon-48-72, simon-48-96, simon-64-96, simon-64-128, simon-96-96,
   simon-96-144, simon-128-128, simon-128-192, simon-128-256, speck-32-64, speck-48-72, speck-48-96,
   speck-64-96, speck-64-128, speck-96-96, speck-96-144, speck-128-128, speck-128-192,
   speck-128-256, twine-80, twine-128, xtea, ascon-128, ascon-128a, ascon-80pq, schwaemm256-128,
   schwaemm128-128, xoodyak, gift-cofb, tinyjambu-128, tinyjambu-192]
message_bytes: [16]
compare_kinds: true
