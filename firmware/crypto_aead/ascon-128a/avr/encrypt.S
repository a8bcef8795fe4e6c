/* Ascon-128a, version 1.2. */
#define ASCON_IV 0x80800C0800000000
#define ASCON_RATE 16
#define ASCON_B 8
#define ASCON_LITTLE_ENDIAN 0

#include "ascon_aead.inc"
