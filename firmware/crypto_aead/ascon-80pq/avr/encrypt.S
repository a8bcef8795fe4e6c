/* Ascon-80pq, version 1.2. */
#define ASCON_IV 0xA0400C0600000000
#define ASCON_RATE 8
#define ASCON_B 6
#define ASCON_LITTLE_ENDIAN 0

#include "ascon_aead.inc"
