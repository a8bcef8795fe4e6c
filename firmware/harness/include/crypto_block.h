/* The interface for a block cipher. api.h defines CRYPTO_KEYBYTES, CRYPTO_BLOCKBYTES and the type
 * crypto_block_context, which holds the key schedule. `out` and `in` do not overlap. */
#ifndef LWCBENCH_CRYPTO_BLOCK_H
#define LWCBENCH_CRYPTO_BLOCK_H

#include "api.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void crypto_block_setup_function(crypto_block_context *context, const uint8_t *key);
typedef void crypto_block_function(const crypto_block_context *context, uint8_t *out,
                                   const uint8_t *in);
crypto_block_setup_function crypto_block_setup;
crypto_block_function crypto_block_encrypt, crypto_block_decrypt;

#ifdef __cplusplus
}
#endif

#endif
