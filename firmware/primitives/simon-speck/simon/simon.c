#include "crypto_block.h"

enum { PERIOD = 62 };

/* One period of each of the paper's sequences z_0 to z_4, from the least significant bit up. */
static const uint64_t sequences[] = {0x19C3522FB386A45F, 0x16864FB8AD0C9F71, 0x3369F885192C0EF5,
                                     0x3C2CE51207A635DB, 0x3DC94C3A046D678B};

static cipher_word f(cipher_word x) {
    cipher_word once = WORD_ROTL(x, 1);
    return (once & WORD_ROTL(x, 8)) ^ WORD_ROTL(once, 1);
}

void crypto_block_setup(crypto_block_context *context, const uint8_t *key) {
    cipher_word *k = context->round_key;
    uint64_t z = sequences[SIMON_SEQUENCE];

    for (int i = 0; i < KEY_WORDS; i++)
        k[i] = load_key_word(key, i);
    for (int i = KEY_WORDS; i < SIMON_ROUNDS; i++, z >>= 1) {
        if (i - KEY_WORDS == PERIOD)
            z = sequences[SIMON_SEQUENCE];
        cipher_word t = WORD_ROTR(k[i - 1], 3);
        if (KEY_WORDS == 4)
            t ^= k[i - 3];
        k[i] = (WORD_MASK - 3) ^ (cipher_word)(z & 1) ^ k[i - KEY_WORDS] ^ t ^ WORD_ROTR(t, 1);
    }
}

void crypto_block_encrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    cipher_word x = load_word(in), y = load_word(in + WORD_BYTES);
    for (int i = 0; i < SIMON_ROUNDS; i++) {
        cipher_word next = y ^ f(x) ^ context->round_key[i];
        y = x;
        x = next;
    }
    store_block(out, x, y);
}

void crypto_block_decrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    cipher_word x = load_word(in), y = load_word(in + WORD_BYTES);
    for (int i = SIMON_ROUNDS - 1; i >= 0; i--) {
        cipher_word previous = x ^ f(y) ^ context->round_key[i];
        x = y;
        y = previous;
    }
    store_block(out, x, y);
}
