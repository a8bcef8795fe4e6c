/* CLEFIA (Shirai, Shibutani, Akishita, Moriai, Iwata; RFC 6114). Keys and blocks are strings of
 * big-endian 32-bit words. The file that includes this defines CRYPTO_KEYBYTES. */
#ifndef CLEFIA_H
#define CLEFIA_H

#include <stdint.h>

#define CLEFIA_ROUNDS (CRYPTO_KEYBYTES / 2 + 10)

typedef struct {
    uint32_t whitening_key[4], round_key[2 * CLEFIA_ROUNDS];
} crypto_block_context;

#endif
