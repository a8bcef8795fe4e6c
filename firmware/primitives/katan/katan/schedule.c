/* KATAN's key schedule: an LFSR that starts as the key and gives two bits to each round. */
#include "crypto_block.h"

enum { KEY_BITS = 80 };

/* The ring holds the last 80 bits of the sequence, one to a byte, with the oldest at `at`. */
struct lfsr {
    uint8_t ring[KEY_BITS], at;
};

static uint8_t ahead(uint8_t at, uint8_t places) {
    at += places;
    return at < KEY_BITS ? at : at - KEY_BITS;
}

/* Returns k[i] and replaces it with k[i + 80] = k[i] + k[i + 19] + k[i + 30] + k[i + 67]. */
static uint8_t next_bit(struct lfsr *lfsr) {
    uint8_t *k = lfsr->ring, i = lfsr->at, bit = k[i];
    k[i] ^= k[ahead(i, 19)] ^ k[ahead(i, 30)] ^ k[ahead(i, 67)];
    lfsr->at = ahead(i, 1);
    return bit;
}

void crypto_block_setup(crypto_block_context *context, const uint8_t *key) {
    struct lfsr lfsr;
    uint8_t t = KATAN_COUNTER_START;

    lfsr.at = 0;
    for (uint8_t i = 0; i < KEY_BITS; i++)
        lfsr.ring[i] = katan_key_bit(key, i);
    for (int round = 0; round < KATAN_ROUNDS; round++) {
        uint8_t ka = next_bit(&lfsr), kb = next_bit(&lfsr);
        t = katan_count(t);
        context->round_bits[round] = katan_round_bits(ka, kb, t);
    }
}
