/* NIST's interface for signatures. api.h defines CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES and
 * CRYPTO_BYTES, the most that signing adds to a message. If api.h declares these functions itself,
 * their lengths may be of the type size_t. */
#ifndef LWCBENCH_CRYPTO_SIGN_H
#define LWCBENCH_CRYPTO_SIGN_H

#ifdef __cplusplus
extern "C" {
#endif

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk);
int crypto_sign(unsigned char *sm, unsigned long long *smlen, const unsigned char *m,
                unsigned long long mlen, const unsigned char *sk);
int crypto_sign_open(unsigned char *m, unsigned long long *mlen, const unsigned char *sm,
                     unsigned long long smlen, const unsigned char *pk);

#ifdef __cplusplus
}
#endif

#endif
