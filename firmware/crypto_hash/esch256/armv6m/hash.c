/* Esch256, by words, on the permutation of sparkle-armv6m. */
#include "crypto_hash.h"
#include "duplex.h"

enum { RATE = 16, WORDS = 12, SLIM_STEPS = 7, BIG_STEPS = 11 };

void sparkle384_permute(uint32_t state[WORDS], uint8_t steps);

static uint32_t ell(uint32_t word) {
    return word << 16 | (uint16_t)(word ^ word >> 16);
}

/* The block enters as in a sponge. What it changed then goes through ell into the left half. */
static void inject(uint32_t state[WORDS], const uint8_t *block, size_t count) {
    uint32_t x = state[0] ^ state[2], y = state[1] ^ state[3];
    duplex_add(state, block, count);
    if (count < RATE)
        duplex_add_byte(state, count, 0x80);
    x = ell(x ^ state[0] ^ state[2]);
    y = ell(y ^ state[1] ^ state[3]);
    state[0] ^= y, state[2] ^= y, state[4] ^= y;
    state[1] ^= x, state[3] ^= x, state[5] ^= x;
}

int crypto_hash(unsigned char *out, const unsigned char *in, unsigned long long inlen) {
    uint32_t state[WORDS] = {0};
    size_t remaining = (size_t)inlen;

    for (; remaining > RATE; in += RATE, remaining -= RATE) {
        inject(state, in, RATE);
        sparkle384_permute(state, SLIM_STEPS);
    }
    inject(state, in, remaining);
    state[WORDS / 2 - 1] ^= (uint32_t)(remaining < RATE ? 1 : 2) << 24;

    sparkle384_permute(state, BIG_STEPS);
    duplex_extract(state, out, RATE);
    sparkle384_permute(state, SLIM_STEPS);
    duplex_extract(state, out + RATE, RATE);
    return 0;
}
