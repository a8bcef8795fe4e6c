#include "poly1305.h"
#include "words.h"

enum { LIMBS = POLY1305_LIMBS, LIMB_BITS = 26 };

#define LIMB_MASK (((uint32_t)1 << LIMB_BITS) - 1)

static void add_block(uint32_t x[LIMBS], const uint8_t block[POLY1305_BLOCK]) {
    for (int i = 0; i < LIMBS - 1; i++)
        x[i] += load_le32(block + 3 * i) >> 2 * i & LIMB_MASK;
    x[LIMBS - 1] += load_le32(block + 12) >> 8;
}

/* Adds a small number, carries, and returns what falls beyond bit 130. */
static uint32_t add_and_carry(uint32_t x[LIMBS], uint32_t carry) {
    for (int i = 0; i < LIMBS; i++) {
        carry += x[i];
        x[i] = carry & LIMB_MASK;
        carry >>= LIMB_BITS;
    }
    return carry;
}

void poly1305_start(struct poly1305 *mac, const uint8_t key[2 * POLY1305_BLOCK]) {
    uint8_t clamped[POLY1305_BLOCK];
    for (int i = 0; i < 4; i++) {
        store_le32(clamped + 4 * i, load_le32(key + 4 * i) & (i == 0 ? 0x0FFFFFFF : 0x0FFFFFFC));
        mac->s[i] = load_le32(key + POLY1305_BLOCK + 4 * i);
    }
    for (int i = 0; i < LIMBS; i++)
        mac->sum[i] = mac->r[i] = 0;
    add_block(mac->r, clamped);
}

/* sum = (sum + block + 2^128) * r. Whatever passes bit 130 comes round five times. */
void poly1305_add(struct poly1305 *mac, const uint8_t block[POLY1305_BLOCK]) {
    uint32_t x[LIMBS];
    for (int i = 0; i < LIMBS; i++)
        x[i] = mac->sum[i];
    add_block(x, block);
    x[LIMBS - 1] += (uint32_t)1 << 24;

    uint64_t column = 0;
    for (int i = 0; i < LIMBS; i++) {
        for (int j = 0; j < LIMBS; j++)
            column += (uint64_t)x[j] * (j <= i ? mac->r[i - j] : 5 * mac->r[i - j + LIMBS]);
        mac->sum[i] = (uint32_t)column & LIMB_MASK;
        column >>= LIMB_BITS;
    }
    /* The last column has no factor 5 and r's last limb has 20 bits, so this fits. */
    uint32_t first = mac->sum[0] + 5 * (uint32_t)column;
    mac->sum[0] = first & LIMB_MASK;
    mac->sum[1] += first >> LIMB_BITS;
}

void poly1305_finish(struct poly1305 *mac, uint8_t tag[POLY1305_BLOCK]) {
    /* The sum is below twice the modulus, and is at least that if adding 5 passes bit 130. */
    uint32_t *x = mac->sum, trial[LIMBS];
    for (int i = 0; i < LIMBS; i++)
        trial[i] = x[i];
    add_and_carry(x, 5 * add_and_carry(trial, 5));

    uint64_t total = 0;
    for (int i = 0; i < 4; i++) {
        total += x[i] >> 6 * i | x[i + 1] << (LIMB_BITS - 6 * i);
        total += mac->s[i];
        store_le32(tag + 4 * i, (uint32_t)total);
        total >>= 32;
    }
}
