/* AES (Daemen, Rijmen; FIPS 197). Keys and blocks are byte strings in the order of the standard.
 * The file that includes this defines CRYPTO_KEYBYTES. */
#ifndef AES_H
#define AES_H

#include <stdint.h>

#define AES_ROUNDS (CRYPTO_KEYBYTES / 4 + 6)

typedef struct {
    uint8_t round_keys[16 * (AES_ROUNDS + 1)];
} crypto_block_context;

#endif
