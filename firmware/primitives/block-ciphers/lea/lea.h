/* LEA (Hong et al.). Keys and blocks are strings of little-endian 32-bit words.
 * The file that includes this defines CRYPTO_KEYBYTES. */
#ifndef LEA_H
#define LEA_H

#include <stdint.h>

#define LEA_ROUNDS (CRYPTO_KEYBYTES / 2 + 16)

typedef struct {
    uint32_t round_key[LEA_ROUNDS][6];
} crypto_block_context;

#endif
