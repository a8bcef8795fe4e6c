/* NIST's interface for a hash. `out` receives CRYPTO_BYTES bytes, as defined in api.h. */
#ifndef LWCBENCH_CRYPTO_HASH_H
#define LWCBENCH_CRYPTO_HASH_H

#ifdef __cplusplus
extern "C" {
#endif

typedef int crypto_hash_function(unsigned char *out, const unsigned char *in,
                                 unsigned long long inlen);
crypto_hash_function crypto_hash;

#ifdef __cplusplus
}
#endif

#endif
