/* Ascon-Hash256, of NIST SP 800-232. The state stays split, and blocks are split on their way in.
 */
#include "api.h"
#include "ascon_words.h"
#include "crypto_hash.h"
#include "duplex.h"

enum { RATE = 8, ROUNDS = 12, PAD = 0x01 };

int crypto_hash(unsigned char *out, const unsigned char *in, unsigned long long inlen) {
    /* The permuted IV 0x0000080100CC0002. */
    uint32_t state[10] = {0xE934D681, 0x9B1E5494, 0x333751D2, 0x4BC3A01E, 0x6B34B81A,
                          0xAE65396C, 0xD56A4DB3, 0x3C7FD4A4, 0x06C5976D, 0x1A5C4649};
    ascon_split(state, 5);

    size_t remaining = (size_t)inlen, count;
    do {
        uint32_t block[2] = {0, 0};
        count = remaining < RATE ? remaining : RATE;
        duplex_set(block, in, count);
        if (count < RATE)
            duplex_add_byte(block, count, PAD);
        ascon_split(block, 1);
        state[0] ^= block[0];
        state[1] ^= block[1];
        ascon_permute_halves(state, ROUNDS);
        in += count;
        remaining -= count;
    } while (count == RATE);

    for (int i = 0; i < CRYPTO_BYTES; i += RATE) {
        if (i > 0)
            ascon_permute_halves(state, ROUNDS);
        uint32_t block[2] = {state[0], state[1]};
        ascon_join(block, 1);
        duplex_extract(block, out + i, RATE);
    }
    return 0;
}
