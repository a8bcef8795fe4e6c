/* Every sound toolchain builds this. It uses the C library and the compiler's own routines. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int crypto_hash(unsigned char *out, const unsigned char *in, unsigned long long inlen) {
    out[0] = (uint8_t)(strlen((const char *)in) / inlen);
    return 0;
}
