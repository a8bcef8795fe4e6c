/* The interface for a stream cipher. api.h defines CRYPTO_KEYBYTES, CRYPTO_IVBYTES and the type
 * crypto_stream_context. One set-up serves one message. `out` and `in` do not overlap. */
#ifndef LWCBENCH_CRYPTO_STREAM_H
#define LWCBENCH_CRYPTO_STREAM_H

#include "api.h"

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(CRYPTO_NONCEBYTES) && !defined(CRYPTO_IVBYTES) /* SUPERCOP's interface in its place */
typedef const unsigned char *crypto_stream_bytes;
int crypto_stream(unsigned char *out, unsigned long long length, crypto_stream_bytes nonce,
                  crypto_stream_bytes key);
int crypto_stream_xor(unsigned char *out, crypto_stream_bytes in, unsigned long long length,
                      crypto_stream_bytes nonce, crypto_stream_bytes key);
#else
typedef void crypto_stream_setup_function(crypto_stream_context *context, const uint8_t *key,
                                          const uint8_t *iv);
typedef void crypto_stream_encrypt_function(crypto_stream_context *context, uint8_t *out,
                                            const uint8_t *in, size_t length);
crypto_stream_setup_function crypto_stream_setup;
crypto_stream_encrypt_function crypto_stream_encrypt;
#endif

#ifdef __cplusplus
}
#endif

#endif
