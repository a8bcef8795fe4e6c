/* A seeded generator, so that code which masks its secrets takes the same course in every study.
 * It is Marsaglia's xorshift32, and no good for anything but a benchmark. */
#include <stdint.h>

void randombytes(unsigned char *out, unsigned long long count) {
    static uint32_t state = 2463534242;
    for (unsigned left = (unsigned)count; left; left--) {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        *out++ = (unsigned char)state;
    }
}
