/* SUPERCOP's interface for a message authentication code. api.h defines CRYPTO_KEYBYTES and
 * CRYPTO_BYTES, the tag's length. Verifying returns 0 only if the tag is right. */
#ifndef LWCBENCH_CRYPTO_AUTH_H
#define LWCBENCH_CRYPTO_AUTH_H

#ifdef __cplusplus
extern "C" {
#endif

typedef int crypto_auth_function(unsigned char *out, const unsigned char *in,
                                 unsigned long long inlen, const unsigned char *k);
crypto_auth_function crypto_auth;
int crypto_auth_verify(const unsigned char *tag, const unsigned char *in, unsigned long long inlen,
                       const unsigned char *k);

#ifdef __cplusplus
}
#endif

#endif
