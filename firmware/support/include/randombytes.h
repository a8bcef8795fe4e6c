/* One of the headers that SUPERCOP supplies. The bytes come from a fixed seed. */
#pragma once

#ifdef __cplusplus
extern "C"
#endif
    void randombytes(unsigned char *out, unsigned long long count);
