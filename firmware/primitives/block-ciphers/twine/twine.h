/* TWINE (Suzaki, Minematsu, Morioka, Kobayashi), with a key of 80 or 128 bits. Keys and blocks are
 * strings of nibbles, the high one of each byte first. */
#ifndef TWINE_H
#define TWINE_H

#include <stdint.h>

#define TWINE_ROUNDS 36

typedef struct {
    uint8_t round_key[TWINE_ROUNDS][8]; /* a nibble in each byte */
} crypto_block_context;

#endif
