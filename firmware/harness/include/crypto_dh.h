/* SUPERCOP's interface for a key agreement. api.h defines CRYPTO_PUBLICKEYBYTES,
 * CRYPTO_SECRETKEYBYTES and CRYPTO_BYTES, the length of the shared secret. */
#ifndef LWCBENCH_CRYPTO_DH_H
#define LWCBENCH_CRYPTO_DH_H

#ifdef __cplusplus
extern "C" {
#endif

typedef int crypto_dh_keypair_function(unsigned char *pk, unsigned char *sk);
typedef int crypto_dh_function(unsigned char *ss, const unsigned char *pk, const unsigned char *sk);
crypto_dh_keypair_function crypto_dh_keypair;
crypto_dh_function crypto_dh;

#ifdef __cplusplus
}
#endif

#endif
