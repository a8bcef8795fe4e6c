/* Schwaemm: the Beetle mode on Sparkle. The nonce is as long as the rate, and key and tag as long
 * as the capacity. The file that includes this defines SLIM_STEPS and BIG_STEPS. */
#include "aead_frame.h"
#include "sparkle.h"
#include "words.h"

enum { RATE = CRYPTO_NPUBBYTES, OUTER = RATE / 8, INNER = CRYPTO_KEYBYTES / 8 };
enum { BRANCHES = OUTER + INNER };
enum domain { ASSOCIATED_DATA = 0, TEXT = 2 };

static void add_bytes(struct sparkle_branch *to, const uint8_t *bytes, int branches) {
    for (; branches > 0; branches--, to++, bytes += 8) {
        to->x ^= load_le32(bytes);
        to->y ^= load_le32(bytes + 4);
    }
}

static void store_bytes(uint8_t *bytes, const struct sparkle_branch *from, int branches) {
    for (; branches > 0; branches--, from++, bytes += 8) {
        store_le32(bytes, from->x);
        store_le32(bytes + 4, from->y);
    }
}

static void add_branch(struct sparkle_branch *to, const struct sparkle_branch *from) {
    to->x ^= from->x;
    to->y ^= from->y;
}

static void feistel_swap(struct sparkle_branch outer[OUTER]) {
    for (int j = 0; j < OUTER / 2; j++) {
        struct sparkle_branch left = outer[j];
        outer[j] = outer[OUTER / 2 + j];
        add_branch(&outer[OUTER / 2 + j], &left);
    }
}

static void absorb(struct sparkle_branch state[BRANCHES], uint8_t block[RATE], size_t count,
                   enum domain domain, bool last) {
    if (count < RATE)
        block[count] = 0x80;
    if (last)
        state[BRANCHES - 1].y ^= (uint32_t)(1 << INNER | domain | (count == RATE)) << 24;

    feistel_swap(state);
    add_bytes(state, block, OUTER);
    for (int j = 0; j < OUTER; j++) /* rate whitening */
        add_branch(&state[j], &state[OUTER + j % INNER]);
    sparkle_permute(state, BRANCHES, last ? BIG_STEPS : SLIM_STEPS);
}

void aead_process(struct aead_message *message, const uint8_t key[CRYPTO_KEYBYTES],
                  const uint8_t nonce[CRYPTO_NPUBBYTES], uint8_t tag[CRYPTO_ABYTES]) {
    struct sparkle_branch state[BRANCHES] = {{0, 0}};
    uint8_t block[RATE];

    add_bytes(state, nonce, OUTER);
    add_bytes(state + OUTER, key, INNER);
    sparkle_permute(state, BRANCHES, BIG_STEPS);

    while (message->ad_bytes > 0) {
        size_t count = aead_next_ad(message, block, RATE);
        absorb(state, block, count, ASSOCIATED_DATA, message->ad_bytes == 0);
    }
    while (message->text_bytes > 0) {
        store_bytes(block, state, OUTER);
        size_t count = aead_next_text(message, block, RATE);
        absorb(state, block, count, TEXT, message->text_bytes == 0);
    }

    add_bytes(state + OUTER, key, INNER);
    store_bytes(tag, state + OUTER, INNER);
}
