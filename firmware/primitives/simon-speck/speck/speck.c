#include "crypto_block.h"

enum { ALPHA = WORD_BITS == 16 ? 7 : 8, BETA = WORD_BITS == 16 ? 2 : 3 };

/* A macro, so that a compiler that optimizes for size still keeps the words in registers. */
#define ROUND(x, y, k)                                                                             \
    do {                                                                                           \
        (x) = ((WORD_ROTR(x, ALPHA) + (y)) & WORD_MASK) ^ (k);                                     \
        (y) = WORD_ROTL(y, BETA) ^ (x);                                                            \
    } while (0)

/* The key schedule is the round function, with the round number as its key. */
void crypto_block_setup(crypto_block_context *context, const uint8_t *key) {
    cipher_word k = load_key_word(key, 0), l[KEY_WORDS - 1];

    for (int j = 0; j < KEY_WORDS - 1; j++)
        l[j] = load_key_word(key, j + 1);
    context->round_key[0] = k;
    for (int i = 0, j = 0; i < SPECK_ROUNDS - 1; i++) {
        ROUND(l[j], k, (cipher_word)i);
        context->round_key[i + 1] = k;
        if (++j == KEY_WORDS - 1)
            j = 0;
    }
}

void crypto_block_encrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    cipher_word x = load_word(in), y = load_word(in + WORD_BYTES);
    for (int i = 0; i < SPECK_ROUNDS; i++)
        ROUND(x, y, context->round_key[i]);
    store_block(out, x, y);
}

void crypto_block_decrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    cipher_word x = load_word(in), y = load_word(in + WORD_BYTES);
    for (int i = SPECK_ROUNDS - 1; i >= 0; i--) {
        y ^= x;
        y = WORD_ROTR(y, BETA);
        x = ((x ^ context->round_key[i]) - y) & WORD_MASK;
        x = WORD_ROTL(x, ALPHA);
    }
    store_block(out, x, y);
}
