/* Schwaemm256-128, by words, on a permutation in assembly. */
#include "duplex_aead.h"

enum { RATE = 32, HALF = 4, INNER = 8, WORDS = 12, SLIM_STEPS = 7, BIG_STEPS = 11 };
enum domain { ASSOCIATED_DATA = 4, TEXT = 6 };

struct rate {
    uint32_t words[RATE / 4];
};

struct state {
    union {
        uint32_t s[WORDS];
        struct rate rate;
    };
    struct rate block; /* a copy, to which the next block is added */
};

void sparkle384_permute(uint32_t state[WORDS], uint8_t steps);

static void permute(struct state *state, uint8_t steps) {
    sparkle384_permute(state->s, steps);
    state->block = state->rate;
}

/* The rate (L, R) becomes (R, R ^ L), plus the block and the inner state. `block` already has the
 * sum of the block and (L, R), which leaves (L ^ R, L) to add. */
static void absorb(struct state *state, size_t count, enum domain domain, bool last) {
    if (count < RATE)
        duplex_add_byte(state->block.words, count, 0x80);
    if (last)
        duplex_add_byte(state->s, 4 * WORDS - 1, (uint8_t)(domain + (count == RATE)));

    uint32_t *s = state->s, *block = state->block.words;
    do {
        uint32_t common = s[0] ^ s[INNER];
        s[0] = block[0] ^ common ^ s[HALF];
        s[HALF] = block[HALF] ^ common;
        block++;
    } while (++s < state->s + HALF);
    permute(state, last ? BIG_STEPS : SLIM_STEPS);
}

void aead_process(struct aead_message *message, const uint8_t key[CRYPTO_KEYBYTES],
                  const uint8_t nonce[CRYPTO_NPUBBYTES], uint8_t tag[CRYPTO_ABYTES]) {
    struct state state;

    duplex_set(state.s, nonce, RATE);
    duplex_set(state.s + INNER, key, CRYPTO_KEYBYTES);
    permute(&state, BIG_STEPS);

    while (message->ad_bytes > 0) {
        size_t count = duplex_next_ad(message, state.block.words, RATE);
        absorb(&state, count, ASSOCIATED_DATA, message->ad_bytes == 0);
    }
    while (message->text_bytes > 0) {
        size_t count = duplex_next_text(message, state.block.words, RATE);
        absorb(&state, count, TEXT, message->text_bytes == 0);
    }

    duplex_add(state.s + INNER, key, CRYPTO_KEYBYTES);
    duplex_extract(state.s + INNER, tag, CRYPTO_ABYTES);
}
