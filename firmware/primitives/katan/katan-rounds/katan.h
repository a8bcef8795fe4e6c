/* The rounds of KATAN and KTANTAN (De Canniere, Dunkelman, Knezevic), which differ only in their
 * key schedules. Keys and blocks are big-endian numbers: bit 0 of the key is k_0, and bit 0 of the
 * block is bit 0 of L2. */
#ifndef KATAN_H
#define KATAN_H

#include <stdint.h>

#define KATAN_ROUNDS 254

/* One byte for each round, with its two key bits and its irregular update bit at these places. */
enum { KATAN_KA, KATAN_KB, KATAN_IR };
typedef struct {
    uint8_t round_bits[KATAN_ROUNDS];
} crypto_block_context;

/* The round counter T is an LFSR, x^8 + x^7 + x^5 + x^3 + 1, that steps before every round. */
#define KATAN_COUNTER_START 0xFF

static inline uint8_t katan_count(uint8_t t) {
    return (uint8_t)(t << 1 | ((t >> 7 ^ t >> 6 ^ t >> 4 ^ t >> 2) & 1));
}

static inline uint8_t katan_round_bits(uint8_t ka, uint8_t kb, uint8_t t) {
    return (uint8_t)(ka << KATAN_KA | kb << KATAN_KB | t >> 7 << KATAN_IR);
}

static inline uint8_t katan_key_bit(const uint8_t key[10], uint8_t i) {
    return key[9 - i / 8] >> i % 8 & 1;
}

#endif
