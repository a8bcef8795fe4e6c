#include "cells.h"
#include "crypto_block.h"

#include <string.h>

enum { KEY_CELLS = 2 * CRYPTO_KEYBYTES, PAIRS = CELLS / 2 };

static const uint8_t sbox[16] = {12, 0, 15, 10, 2, 11, 9, 5, 8, 3, 13, 7, 1, 14, 6, 4};
static const uint8_t pi[CELLS] = {5, 0, 1, 4, 7, 12, 3, 8, 13, 6, 9, 2, 15, 10, 11, 14};

/* The cells of the key register that make a round key. */
#if CRYPTO_KEYBYTES == 10
static const uint8_t extracted[PAIRS] = {1, 3, 4, 6, 13, 14, 15, 16};
#else
static const uint8_t extracted[PAIRS] = {2, 3, 12, 15, 17, 18, 28, 31};
#endif

static void update_key(uint8_t wk[KEY_CELLS], uint8_t constant) {
    wk[1] ^= sbox[wk[0]];
    wk[4] ^= sbox[wk[16]];
#if CRYPTO_KEYBYTES == 16
    wk[23] ^= sbox[wk[30]];
#endif
    wk[7] ^= constant >> 3;
    wk[19] ^= constant & 7;

    /* The first four cells rotate by one, then the whole register by four. */
    uint8_t head[4] = {wk[1], wk[2], wk[3], wk[0]};
    memmove(wk, wk + 4, KEY_CELLS - 4);
    memcpy(wk + KEY_CELLS - 4, head, 4);
}

void crypto_block_setup(crypto_block_context *context, const uint8_t *key) {
    uint8_t wk[KEY_CELLS], constant = 1;

    cells_load(wk, key, KEY_CELLS);
    for (int round = 0; round < TWINE_ROUNDS; round++) {
        if (round > 0) {
            update_key(wk, constant);
            /* The constants are the powers of z modulo z^6 + z + 1. */
            constant = (uint8_t)(constant << 1 ^ (constant & 0x20 ? 0x43 : 0));
        }
        for (int j = 0; j < PAIRS; j++)
            context->round_key[round][j] = wk[extracted[j]];
    }
}

static void feistel(uint8_t x[CELLS], const uint8_t round_key[PAIRS]) {
    for (int j = 0; j < PAIRS; j++)
        x[2 * j + 1] ^= sbox[x[2 * j] ^ round_key[j]];
}

void crypto_block_encrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    uint8_t x[CELLS];
    cells_load(x, in, CELLS);
    for (int round = 0; round < TWINE_ROUNDS; round++) {
        if (round > 0)
            cells_scatter(x, pi);
        feistel(x, context->round_key[round]);
    }
    cells_store(out, x);
}

void crypto_block_decrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    uint8_t x[CELLS];
    cells_load(x, in, CELLS);
    for (int round = TWINE_ROUNDS - 1; round >= 0; round--) {
        feistel(x, context->round_key[round]);
        if (round > 0)
            cells_gather(x, pi);
    }
    cells_store(out, x);
}
