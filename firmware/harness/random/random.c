/* Beyond the host's bytes comes Marsaglia's xorshift32, which is good for a benchmark and for
 * nothing else. WITH_RANDOM is the type that the code under test has for the count. */
#include "random.h"

#include <stddef.h>
#include <string.h>

#define FIRST_STATE 2463534242u

static uint8_t given[COINS_BYTES], taken = COINS_BYTES;
static uint32_t seed, state = FIRST_STATE;

void random_seed(const uint8_t coins[COINS_BYTES]) {
    memcpy(given, coins, COINS_BYTES);
    seed = FIRST_STATE;
    for (uint8_t i = 0; i < COINS_BYTES; i++)
        seed = (seed << 5) + seed + coins[i];
}

void random_rewind(void) {
    taken = 0;
    state = seed | 1;
}

int randombytes(uint8_t *out, WITH_RANDOM count) {
    size_t left = (size_t)count;
    for (; left && taken < COINS_BYTES; left--)
        *out++ = given[taken++];
    for (; left; left--) {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        *out++ = (uint8_t)state;
    }
    return 0;
}

int PQCLEAN_randombytes(uint8_t *out, WITH_RANDOM count) __attribute__((alias("randombytes")));
