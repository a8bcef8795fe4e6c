/* Xoodyak in keyed mode, by words, on a permutation in assembly. The `ref` explains the mode. */
#include "duplex_aead.h"

enum { WORDS = 12, RATE_IN = 44, RATE_OUT = 24, PAD = 0x01 };
enum colour { KEY = 0x02, ABSORB = 0x03, SQUEEZE = 0x40, CRYPT = 0x80 };

void xoodoo_permute_words(uint32_t state[WORDS]);

static void add_colour(uint32_t state[WORDS], enum colour colour) {
    duplex_add_byte(state, 4 * WORDS - 1, colour);
}

void aead_process(struct aead_message *message, const uint8_t key[CRYPTO_KEYBYTES],
                  const uint8_t nonce[CRYPTO_NPUBBYTES], uint8_t tag[CRYPTO_ABYTES]) {
    uint32_t state[WORDS] = {[8] = CRYPTO_NPUBBYTES | PAD << 8};

    duplex_add(state, key, CRYPTO_KEYBYTES);
    duplex_add(state + 4, nonce, CRYPTO_NPUBBYTES);
    add_colour(state, KEY);
    xoodoo_permute_words(state);

    add_colour(state, ABSORB);
    for (;;) {
        duplex_add_byte(state, duplex_next_ad(message, state, RATE_IN), PAD);
        if (message->ad_bytes == 0)
            break;
        xoodoo_permute_words(state);
    }

    add_colour(state, CRYPT);
    do {
        xoodoo_permute_words(state);
        duplex_add_byte(state, duplex_next_text(message, state, RATE_OUT), PAD);
    } while (message->text_bytes > 0);

    add_colour(state, SQUEEZE);
    xoodoo_permute_words(state);
    duplex_extract(state, tag, CRYPTO_ABYTES);
}
