/* SUPERCOP's other interface for a key agreement. api.h defines CRYPTO_SCALARBYTES and
 * CRYPTO_BYTES, the length of a point. */
#ifndef LWCBENCH_CRYPTO_SCALARMULT_H
#define LWCBENCH_CRYPTO_SCALARMULT_H

#ifdef __cplusplus
extern "C" {
#endif

int crypto_scalarmult(unsigned char *out, const unsigned char *scalar, const unsigned char *point);
int crypto_scalarmult_base(unsigned char *out, const unsigned char *scalar);

#ifdef __cplusplus
}
#endif

#endif
