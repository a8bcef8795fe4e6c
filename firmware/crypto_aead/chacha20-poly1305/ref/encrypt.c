/* The AEAD of RFC 8439: ChaCha20 encrypts, and its block 0 is the key of Poly1305. */
#include "aead_ciphertext.h"
#include "poly1305.h"
#include "words.h"

enum { WORDS = 16, BLOCK = 4 * WORDS, COUNTER = 12, DOUBLE_ROUNDS = 10 };

static void quarter_round(uint32_t x[WORDS], int i, int j, int k, int l) {
    uint32_t a = x[i], b = x[j], c = x[k], d = x[l];
    a += b, d = ROTL32(d ^ a, 16);
    c += d, b = ROTL32(b ^ c, 12);
    a += b, d = ROTL32(d ^ a, 8);
    c += d, b = ROTL32(b ^ c, 7);
    x[i] = a, x[j] = b, x[k] = c, x[l] = d;
}

static void next_keystream(uint32_t state[WORDS], uint8_t block[BLOCK]) {
    uint32_t x[WORDS];
    for (int i = 0; i < WORDS; i++)
        x[i] = state[i];
    for (int round = 0; round < DOUBLE_ROUNDS; round++) {
        for (int i = 0; i < 4; i++) /* the columns */
            quarter_round(x, i, 4 + i, 8 + i, 12 + i);
        for (int i = 0; i < 4; i++) /* the diagonals */
            quarter_round(x, i, 4 + ((i + 1) & 3), 8 + ((i + 2) & 3), 12 + ((i + 3) & 3));
    }
    for (int i = 0; i < WORDS; i++)
        store_le32(block + 4 * i, x[i] + state[i]);
    state[COUNTER]++;
}

void aead_process(struct aead_message *message, const uint8_t key[CRYPTO_KEYBYTES],
                  const uint8_t nonce[CRYPTO_NPUBBYTES], uint8_t tag[CRYPTO_ABYTES]) {
    uint32_t state[WORDS];
    uint8_t block[BLOCK], lengths[POLY1305_BLOCK];
    struct poly1305 mac;

    state[0] = 0x61707865, state[1] = 0x3320646E, state[2] = 0x79622D32, state[3] = 0x6B206574;
    for (int i = 0; i < 8; i++)
        state[4 + i] = load_le32(key + 4 * i);
    state[COUNTER] = 0;
    for (int i = 0; i < 3; i++)
        state[COUNTER + 1 + i] = load_le32(nonce + 4 * i);
    next_keystream(state, block);
    poly1305_start(&mac, block);
    store_le64(lengths, message->ad_bytes);
    store_le64(lengths + 8, message->text_bytes);

    /* Both strings are filled up with zeros to whole blocks of Poly1305. */
    while (message->ad_bytes > 0) {
        aead_next_ad(message, block, POLY1305_BLOCK);
        poly1305_add(&mac, block);
    }
    while (message->text_bytes > 0) {
        next_keystream(state, block);
        size_t count = aead_next_ciphertext(message, block, BLOCK);
        for (size_t i = 0; i < count; i += POLY1305_BLOCK)
            poly1305_add(&mac, block + i);
    }
    poly1305_add(&mac, lengths);
    poly1305_finish(&mac, tag);
}
