/* Xoodyak in hash mode, by words, on the permutation of xoodoo-armv6m. */
#include "crypto_hash.h"
#include "duplex.h"

enum { RATE = 16, WORDS = 12 };

void xoodoo_permute_words(uint32_t state[WORDS]);

int crypto_hash(unsigned char *out, const unsigned char *in, unsigned long long inlen) {
    uint32_t state[WORDS];
    size_t remaining = (size_t)inlen;

    for (int i = 0; i < WORDS - 1; i++)
        state[i] = 0;
    state[WORDS - 1] = 0x01000000; /* the mark of the first block */
    do {
        size_t count = remaining < RATE ? remaining : RATE;
        duplex_add(state, in, count);
        duplex_add_byte(state, count, 0x01);
        xoodoo_permute_words(state);
        in += count;
        remaining -= count;
    } while (remaining > 0);

    duplex_extract(state, out, RATE);
    duplex_add_byte(state, 0, 0x01);
    xoodoo_permute_words(state);
    duplex_extract(state, out + RATE, RATE);
    return 0;
}
