/* Ascon's authenticated ciphers: a duplex, keyed at both ends. The file that includes this defines
 * ASCON_IV; ASCON_RATE, in bytes; ASCON_B, the rounds between two blocks; and ASCON_LITTLE_ENDIAN,
 * which is 1 for SP 800-232 and 0 for version 1.2. */
#include "aead_frame.h"
#include "ascon.h"
#include "words.h"

#include <string.h>

enum { A = 12, RATE_WORDS = ASCON_RATE / 8, KEY_WORDS = 3 };
enum { LEFT_ALIGNED = 0, RIGHT_ALIGNED = 8 * KEY_WORDS - CRYPTO_KEYBYTES };

#if ASCON_LITTLE_ENDIAN
#define LOAD load_le64
#define STORE store_le64
#define PAD 0x01
#define LAST_BIT ((uint64_t)1 << 63)
#else
#define LOAD load_be64
#define STORE store_be64
#define PAD 0x80
#define LAST_BIT 1
#endif

static void add_words(uint64_t *x, const uint8_t *bytes, int words) {
    for (int i = 0; i < words; i++)
        x[i] ^= LOAD(bytes + 8 * i);
}

static void store_words(uint8_t *bytes, const uint64_t *x, int words) {
    for (int i = 0; i < words; i++)
        STORE(bytes + 8 * i, x[i]);
}

/* A key need not be whole words, so it is placed within three. */
static void add_key(uint64_t x[KEY_WORDS], const uint8_t *key, int offset) {
    uint8_t placed[8 * KEY_WORDS] = {0};
    memcpy(placed + offset, key, CRYPTO_KEYBYTES);
    add_words(x, placed, KEY_WORDS);
}

/* Returns whether more follows: the last block is the short one, which may be padding alone. */
static bool absorb(uint64_t x[5], uint8_t block[ASCON_RATE], size_t count) {
    if (count < ASCON_RATE)
        block[count] = PAD;
    add_words(x, block, RATE_WORDS);
    return count == ASCON_RATE;
}

void aead_process(struct aead_message *message, const uint8_t key[CRYPTO_KEYBYTES],
                  const uint8_t nonce[CRYPTO_NPUBBYTES], uint8_t tag[CRYPTO_ABYTES]) {
    uint8_t block[ASCON_RATE];

    /* Initialize. */
    uint64_t x[5] = {0};
    x[0] = ASCON_IV;
    add_key(x, key, RIGHT_ALIGNED);
    add_words(x + KEY_WORDS, nonce, CRYPTO_NPUBBYTES / 8);
    ascon_permute(x, A);
    add_key(x + 5 - KEY_WORDS, key, RIGHT_ALIGNED);

    /* Absorb the associated data, if there is any. */
    for (bool more = message->ad_bytes > 0; more;) {
        more = absorb(x, block, aead_next_ad(message, block, ASCON_RATE));
        ascon_permute(x, ASCON_B);
    }
    x[4] ^= LAST_BIT;

    /* Encrypt or decrypt. */
    for (;;) {
        store_words(block, x, RATE_WORDS);
        if (!absorb(x, block, aead_next_text(message, block, ASCON_RATE)))
            break;
        ascon_permute(x, ASCON_B);
    }

    /* Finalize. */
    add_key(x + RATE_WORDS, key, LEFT_ALIGNED);
    ascon_permute(x, A);
    add_words(x + 3, key + CRYPTO_KEYBYTES - CRYPTO_ABYTES, CRYPTO_ABYTES / 8);
    store_words(tag, x + 3, CRYPTO_ABYTES / 8);
}
