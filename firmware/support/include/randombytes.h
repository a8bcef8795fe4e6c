/* One of the headers that SUPERCOP supplies. The harness has the function. */
#pragma once

#ifdef __cplusplus
extern "C"
#endif
    void randombytes(unsigned char *out, unsigned long long count);
