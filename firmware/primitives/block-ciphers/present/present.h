/* PRESENT (Bogdanov et al.), with a key of 80 or 128 bits.
 * Keys and blocks are big-endian numbers. */
#ifndef PRESENT_H
#define PRESENT_H

#include <stdint.h>

#define PRESENT_ROUNDS 31

typedef struct {
    uint8_t round_key[PRESENT_ROUNDS + 1][8];
} crypto_block_context;

#endif
