#include "ascon.h"
#include "words.h"

/* The 5-bit S-box on 64 columns at once: its algebraic normal form, with common factors drawn out.
 */
static void substitute(uint64_t y[5], const uint64_t x[5]) {
    y[0] = x[0] ^ x[2] ^ x[3] ^ (x[1] & ~(x[0] ^ x[2] ^ x[4]));
    y[1] = x[0] ^ x[4] ^ ((x[1] ^ x[2]) | (x[1] ^ x[3]));
    y[2] = ~(x[1] ^ x[2] ^ (x[4] & ~x[3]));
    y[3] = x[1] ^ x[2] ^ (x[0] | (x[3] ^ x[4]));
    y[4] = x[3] ^ x[4] ^ (x[1] & ~(x[0] ^ x[4]));
}

static void diffuse(uint64_t x[5], const uint64_t y[5]) {
    x[0] = y[0] ^ ROTR64(y[0], 19) ^ ROTR64(y[0], 28);
    x[1] = y[1] ^ ROTR64(y[1], 61) ^ ROTR64(y[1], 39);
    x[2] = y[2] ^ ROTR64(y[2], 1) ^ ROTR64(y[2], 6);
    x[3] = y[3] ^ ROTR64(y[3], 10) ^ ROTR64(y[3], 17);
    x[4] = y[4] ^ ROTR64(y[4], 7) ^ ROTR64(y[4], 41);
}

void ascon_permute(uint64_t x[5], int rounds) {
    for (int round = 12 - rounds; round < 12; round++) {
        uint64_t y[5];
        x[2] ^= (uint8_t)(16 * (15 - round) + round);
        substitute(y, x);
        diffuse(x, y);
    }
}
