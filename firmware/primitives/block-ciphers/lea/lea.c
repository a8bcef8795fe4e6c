#include "crypto_block.h"
#include "words.h"

/* Each round of the key schedule updates this many of the key's words. */
enum { KEY_WORDS = CRYPTO_KEYBYTES / 4, UPDATED = KEY_WORDS == 4 ? 4 : 6 };

static const uint32_t delta[8] = {0xC3EFE9DB, 0x44626B02, 0x79E27C8A, 0x78DF30EC,
                                  0x715EA49E, 0xC785DA0A, 0xE04EF22A, 0xE5C40957};
static const uint8_t rotation[6] = {1, 3, 6, 11, 13, 17};

void crypto_block_setup(crypto_block_context *context, const uint8_t *key) {
    uint32_t t[KEY_WORDS];

    for (int j = 0; j < KEY_WORDS; j++)
        t[j] = load_le32(key + 4 * j);
    for (unsigned i = 0, next = 0; i < LEA_ROUNDS; i++) {
        uint32_t *k = context->round_key[i], constant = ROTL32(delta[i % KEY_WORDS], i);
        for (int j = 0; j < UPDATED; j++) {
            k[j] = t[next] = ROTL32(t[next] + constant, rotation[j]);
            constant = ROTL32(constant, 1);
            if (++next == KEY_WORDS)
                next = 0;
        }
        if (KEY_WORDS == 4) { /* the round key is T0, T1, T2, T1, T3, T1 */
            k[4] = k[3];
            k[3] = k[5] = k[1];
        }
    }
}

static void load_block(uint32_t x[4], const uint8_t *block) {
    for (int i = 0; i < 4; i++)
        x[i] = load_le32(block + 4 * i);
}

static void store_block(uint8_t *block, const uint32_t x[4]) {
    for (int i = 0; i < 4; i++)
        store_le32(block + 4 * i, x[i]);
}

void crypto_block_encrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    uint32_t x[4];
    load_block(x, in);
    for (int i = 0; i < LEA_ROUNDS; i++) {
        const uint32_t *k = context->round_key[i], first = x[0];
        x[0] = ROTL32((x[0] ^ k[0]) + (x[1] ^ k[1]), 9);
        x[1] = ROTR32((x[1] ^ k[2]) + (x[2] ^ k[3]), 5);
        x[2] = ROTR32((x[2] ^ k[4]) + (x[3] ^ k[5]), 3);
        x[3] = first;
    }
    store_block(out, x);
}

void crypto_block_decrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    uint32_t x[4];
    load_block(x, in);
    for (int i = LEA_ROUNDS - 1; i >= 0; i--) {
        const uint32_t *k = context->round_key[i];
        uint32_t sum0 = ROTR32(x[0], 9), sum1 = ROTL32(x[1], 5), sum2 = ROTL32(x[2], 3);
        x[0] = x[3];
        x[1] = (sum0 - (x[0] ^ k[0])) ^ k[1];
        x[2] = (sum1 - (x[1] ^ k[2])) ^ k[3];
        x[3] = (sum2 - (x[2] ^ k[4])) ^ k[5];
    }
    store_block(out, x);
}
