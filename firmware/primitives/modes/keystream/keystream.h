/* crypto_stream_encrypt() for a cipher that makes its keystream in blocks. The file that includes
 * this defines BLOCK_BYTES and next_block(). What a message leaves of its last block is dropped. */
#include "crypto_stream.h"

void crypto_stream_encrypt(crypto_stream_context *context, uint8_t *out, const uint8_t *in,
                           size_t length) {
    while (length > 0) {
        uint8_t block[BLOCK_BYTES];
        next_block(context, block);
        for (uint8_t i = 0; i < BLOCK_BYTES && length > 0; i++, length--)
            *out++ = *in++ ^ block[i];
    }
}
