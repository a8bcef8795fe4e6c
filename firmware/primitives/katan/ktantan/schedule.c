/* KTANTAN's key schedule: the round counter T picks two bits of the key for each round. */
#include "crypto_block.h"

void crypto_block_setup(crypto_block_context *context, const uint8_t *key) {
    uint8_t t = KATAN_COUNTER_START;

    for (int round = 0; round < KATAN_ROUNDS; round++) {
        t = katan_count(t);
        /* The key is five words of 16 bits. T3..T0 choose two words, and T7..T4 a bit in them. */
        uint8_t t3_t2 = t >> 2 & 3, t1_t0 = t & 3;
        uint8_t word_a = t3_t2 == 0 ? 0 : 1 + t1_t0, word_b = t3_t2 == 1 ? 4 : 3 - t1_t0;
        uint8_t ka = katan_key_bit(key, 16 * word_a + (t >> 4));
        uint8_t kb = katan_key_bit(key, 16 * word_b + (t >> 4));
        context->round_bits[round] = katan_round_bits(ka, kb, t);
    }
}
