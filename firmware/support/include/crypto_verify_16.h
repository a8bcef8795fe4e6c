/* One of the headers that SUPERCOP supplies. */
#pragma once

#define crypto_verify_16_BYTES 16

#ifdef __cplusplus
extern "C"
#endif
    int crypto_verify_16(const unsigned char *a, const unsigned char *b);
