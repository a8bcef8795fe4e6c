/* The words of SIMON and SPECK (Beaulieu, Shors, Smith, Treatman-Clark, Weeks, Wingers).
 * Blocks and keys are big-endian numbers, as the paper prints them: x || y and k[m-1] || ... ||
 * k[0]. The designers' implementation guide has the same bytes in reverse.
 * The file that includes this defines CRYPTO_KEYBYTES and CRYPTO_BLOCKBYTES. */
#ifndef SIMON_SPECK_H
#define SIMON_SPECK_H

#include <stdint.h>

#define WORD_BYTES (CRYPTO_BLOCKBYTES / 2)
#define WORD_BITS (8 * WORD_BYTES)
#define KEY_WORDS (CRYPTO_KEYBYTES / WORD_BYTES)

#if WORD_BITS <= 16
typedef uint16_t cipher_word;
#elif WORD_BITS <= 32
typedef uint32_t cipher_word;
#else
typedef uint64_t cipher_word;
#endif

/* Words of 24 and 48 bits do not fill their type, and the bits above them are kept at zero. */
#define WORD_MASK ((cipher_word)(UINT64_MAX >> (64 - WORD_BITS)))
#define WORD_ROTL(x, n) (((x) << (n) | (x) >> (WORD_BITS - (n))) & WORD_MASK)
#define WORD_ROTR(x, n) WORD_ROTL(x, WORD_BITS - (n))

static inline cipher_word load_word(const uint8_t *bytes) {
    cipher_word word = 0;
    for (int i = 0; i < WORD_BYTES; i++)
        word = word << 8 | bytes[i];
    return word;
}

static inline cipher_word load_key_word(const uint8_t *key, int i) {
    return load_word(key + WORD_BYTES * (KEY_WORDS - 1 - i));
}

static inline void store_block(uint8_t *block, cipher_word x, cipher_word y) {
    for (int i = WORD_BYTES - 1; i >= 0; i--, x >>= 8, y >>= 8) {
        block[i] = (uint8_t)x;
        block[WORD_BYTES + i] = (uint8_t)y;
    }
}

#endif
