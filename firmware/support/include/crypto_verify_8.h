/* One of the headers that SUPERCOP supplies. */
#pragma once

#define crypto_verify_8_BYTES 8

#ifdef __cplusplus
extern "C"
#endif
    int crypto_verify_8(const unsigned char *a, const unsigned char *b);
