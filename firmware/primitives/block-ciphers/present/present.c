#include "crypto_block.h"

#include <string.h>

enum { BYTES = 8, KEY_BYTES = CRYPTO_KEYBYTES };
/* The lowest bit of the key register that the round counter is added to. */
enum { COUNTER_BIT = KEY_BYTES == 10 ? 15 : 62 };

static const uint8_t sbox[16] = {12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2};
static const uint8_t inverse_sbox[16] = {5, 14, 15, 8, 12, 1, 2, 13, 11, 4, 6, 3, 0, 7, 9, 10};

static void add_round_key(uint8_t state[BYTES], const uint8_t round_key[BYTES]) {
    for (int i = 0; i < BYTES; i++)
        state[i] ^= round_key[i];
}

static void sbox_layer(uint8_t state[BYTES], const uint8_t table[16]) {
    for (int i = 0; i < BYTES; i++)
        state[i] = (uint8_t)(table[state[i] >> 4] << 4 | table[state[i] & 15]);
}

/* Shifts the top bit of one byte into the bottom of another. */
#define MOVE_BIT(to, from) ((to) = (uint8_t)((to) << 1 | (from) >> 7), (from) <<= 1)

/* Bit i moves to 16i mod 63: the bits are dealt in turn to the four quarters of the state, so each
 * half of the state fills one byte of every quarter. */
static void p_layer(uint8_t state[BYTES]) {
    uint8_t old[BYTES];
    memcpy(old, state, BYTES);
    for (uint8_t half = 0; half < 2; half++) {
        uint8_t a = 0, b = 0, c = 0, d = 0;
        for (uint8_t i = 0; i < 4; i++) {
            uint8_t byte = old[4 * half + i];
            for (uint8_t nibble = 0; nibble < 2; nibble++) {
                MOVE_BIT(a, byte);
                MOVE_BIT(b, byte);
                MOVE_BIT(c, byte);
                MOVE_BIT(d, byte);
            }
        }
        state[half] = a;
        state[2 + half] = b;
        state[4 + half] = c;
        state[6 + half] = d;
    }
}

static void inverse_p_layer(uint8_t state[BYTES]) {
    uint8_t old[BYTES];
    memcpy(old, state, BYTES);
    for (uint8_t half = 0; half < 2; half++) {
        uint8_t a = old[half], b = old[2 + half], c = old[4 + half], d = old[6 + half];
        for (uint8_t i = 0; i < 4; i++) {
            uint8_t byte = 0;
            for (uint8_t nibble = 0; nibble < 2; nibble++) {
                MOVE_BIT(byte, a);
                MOVE_BIT(byte, b);
                MOVE_BIT(byte, c);
                MOVE_BIT(byte, d);
            }
            state[4 * half + i] = byte;
        }
    }
}

static void update_key(uint8_t k[KEY_BYTES], unsigned round) {
    /* Rotate left by 61 bits: 7 bytes and 5 bits. */
    uint8_t wrapped[KEY_BYTES + 8];
    memcpy(wrapped, k, KEY_BYTES);
    memcpy(wrapped + KEY_BYTES, k, 8);
    for (int i = 0; i < KEY_BYTES; i++)
        k[i] = (uint8_t)(wrapped[i + 7] << 5 | wrapped[i + 8] >> 3);

    k[0] = (uint8_t)(sbox[k[0] >> 4] << 4 | (KEY_BYTES == 16 ? sbox[k[0] & 15] : k[0] & 15));

    unsigned counter = round << COUNTER_BIT % 8;
    k[KEY_BYTES - 1 - COUNTER_BIT / 8] ^= (uint8_t)counter;
    k[KEY_BYTES - 2 - COUNTER_BIT / 8] ^= (uint8_t)(counter >> 8);
}

void crypto_block_setup(crypto_block_context *context, const uint8_t *key) {
    uint8_t k[KEY_BYTES];

    memcpy(k, key, KEY_BYTES);
    memcpy(context->round_key[0], k, BYTES);
    for (unsigned round = 1; round <= PRESENT_ROUNDS; round++) {
        update_key(k, round);
        memcpy(context->round_key[round], k, BYTES);
    }
}

void crypto_block_encrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    memcpy(out, in, BYTES);
    for (int round = 0; round < PRESENT_ROUNDS; round++) {
        add_round_key(out, context->round_key[round]);
        sbox_layer(out, sbox);
        p_layer(out);
    }
    add_round_key(out, context->round_key[PRESENT_ROUNDS]);
}

void crypto_block_decrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    memcpy(out, in, BYTES);
    for (int round = PRESENT_ROUNDS; round > 0; round--) {
        add_round_key(out, context->round_key[round]);
        inverse_p_layer(out);
        sbox_layer(out, inverse_sbox);
    }
    add_round_key(out, context->round_key[0]);
}
