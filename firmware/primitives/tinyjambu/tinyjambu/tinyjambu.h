/* TinyJAMBU, version 2 (Wu, Huang): a duplex on a keyed 128-bit feedback shift register. The file
 * that includes this defines LONG_STEPS, which grows with the key. */
#include "aead_frame.h"
#include "shift_register.h"
#include "words.h"

enum { RATE = 4, KEY_WORDS = CRYPTO_KEYBYTES / 4, SHORT_STEPS = 640 };
enum frame { KEY_SETUP = 0, NONCE = 1, ASSOCIATED_DATA = 3, TEXT = 5, FINALIZATION = 7 };

struct state {
    uint32_t s[4], key[KEY_WORDS];
};

#define S(i) TAP_LSB(state->s, i)

/* Adds the frame bits to bits 36 to 38, and permutes, 32 steps at a time. */
static void permute(struct state *state, enum frame frame, int steps) {
    state->s[1] ^= (uint32_t)frame << 4;
    for (int k = 0; steps > 0; steps -= 32) {
        uint32_t feedback = S(0) ^ S(47) ^ ~(S(70) & S(85)) ^ S(91) ^ state->key[k];
        SHIFT_IN(state->s, feedback);
        if (++k == KEY_WORDS)
            k = 0;
    }
}

/* A short block has no padding: its length is added to bits 32 and 33. */
static void absorb(struct state *state, const uint8_t block[RATE], size_t count) {
    state->s[3] ^= load_le32(block);
    state->s[1] ^= count % RATE;
}

static void squeeze(struct state *state, enum frame frame, int steps, uint8_t block[RATE]) {
    permute(state, frame, steps);
    store_le32(block, state->s[2]);
}

void aead_process(struct aead_message *message, const uint8_t key[CRYPTO_KEYBYTES],
                  const uint8_t nonce[CRYPTO_NPUBBYTES], uint8_t tag[CRYPTO_ABYTES]) {
    struct state state = {{0}, {0}};
    uint8_t block[RATE];

    for (int i = 0; i < KEY_WORDS; i++)
        state.key[i] = load_le32(key + 4 * i);
    permute(&state, KEY_SETUP, LONG_STEPS);
    for (int i = 0; i < CRYPTO_NPUBBYTES; i += RATE) {
        permute(&state, NONCE, SHORT_STEPS);
        absorb(&state, nonce + i, RATE);
    }

    while (message->ad_bytes > 0) {
        permute(&state, ASSOCIATED_DATA, SHORT_STEPS);
        absorb(&state, block, aead_next_ad(message, block, RATE));
    }
    while (message->text_bytes > 0) {
        squeeze(&state, TEXT, LONG_STEPS, block);
        absorb(&state, block, aead_next_text(message, block, RATE));
    }

    squeeze(&state, FINALIZATION, LONG_STEPS, tag);
    squeeze(&state, FINALIZATION, SHORT_STEPS, tag + RATE);
}
