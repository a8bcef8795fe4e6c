/* NIST's interface for key encapsulation. api.h defines CRYPTO_PUBLICKEYBYTES,
 * CRYPTO_SECRETKEYBYTES, CRYPTO_CIPHERTEXTBYTES and CRYPTO_BYTES, the length of the shared secret.
 */
#ifndef LWCBENCH_CRYPTO_KEM_H
#define LWCBENCH_CRYPTO_KEM_H

#ifdef __cplusplus
extern "C" {
#endif

typedef int crypto_kem_keypair_function(unsigned char *pk, unsigned char *sk);
typedef int crypto_kem_enc_function(unsigned char *ct, unsigned char *ss, const unsigned char *pk);
crypto_kem_keypair_function crypto_kem_keypair;
crypto_kem_enc_function crypto_kem_enc;
int crypto_kem_dec(unsigned char *ss, const unsigned char *ct, const unsigned char *sk);

#ifdef __cplusplus
}
#endif

#endif
