/* NIST's interface for an authenticated cipher. api.h defines CRYPTO_KEYBYTES, CRYPTO_NPUBBYTES and
 * CRYPTO_ABYTES, the tag's length. Decryption returns 0 only if the tag is right. */
#ifndef LWCBENCH_CRYPTO_AEAD_H
#define LWCBENCH_CRYPTO_AEAD_H

#ifdef __cplusplus
extern "C" {
#endif

typedef int crypto_aead_encrypt_function(unsigned char *c, unsigned long long *clen,
                                         const unsigned char *m, unsigned long long mlen,
                                         const unsigned char *ad, unsigned long long adlen,
                                         const unsigned char *nsec, const unsigned char *npub,
                                         const unsigned char *k);
typedef int crypto_aead_decrypt_function(unsigned char *m, unsigned long long *mlen,
                                         unsigned char *nsec, const unsigned char *c,
                                         unsigned long long clen, const unsigned char *ad,
                                         unsigned long long adlen, const unsigned char *npub,
                                         const unsigned char *k);
crypto_aead_encrypt_function crypto_aead_encrypt;
crypto_aead_decrypt_function crypto_aead_decrypt;

#ifdef __cplusplus
}
#endif

#endif
