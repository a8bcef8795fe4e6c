/* One of the headers that SUPERCOP supplies. */
#pragma once

#define crypto_verify_32_BYTES 32

#ifdef __cplusplus
extern "C"
#endif
    int crypto_verify_32(const unsigned char *a, const unsigned char *b);
