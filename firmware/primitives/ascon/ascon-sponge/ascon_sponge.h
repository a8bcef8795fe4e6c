/* crypto_hash() for the Ascon hashes and XOFs: a sponge on five 64-bit words, the first of which is
 * the rate. The file that includes this defines ASCON_IV; ASCON_B, the rounds between two blocks;
 * and ASCON_LITTLE_ENDIAN, which is 1 for SP 800-232 and 0 for version 1.2. */
#include "api.h"
#include "ascon.h"
#include "crypto_hash.h"
#include "words.h"

#include <string.h>

enum { RATE = 8, A = 12, PAD = ASCON_LITTLE_ENDIAN ? 0x01 : 0x80 };
#define LOAD (ASCON_LITTLE_ENDIAN ? load_le64 : load_be64)
#define STORE (ASCON_LITTLE_ENDIAN ? store_le64 : store_be64)

int crypto_hash(unsigned char *out, const unsigned char *in, unsigned long long inlen) {
    /* Initialize. */
    uint64_t x[5] = {0};
    x[0] = ASCON_IV;
    ascon_permute(x, A);

    /* Absorb the full blocks. */
    for (; inlen >= RATE; in += RATE, inlen -= RATE) {
        x[0] ^= LOAD(in);
        ascon_permute(x, ASCON_B);
    }

    /* Absorb the padded rest, which may be padding alone. */
    uint8_t last[RATE] = {0};
    memcpy(last, in, (size_t)inlen);
    last[inlen] = PAD;
    x[0] ^= LOAD(last);

    /* Squeeze. */
    for (int i = 0; i < CRYPTO_BYTES; i += RATE) {
        ascon_permute(x, i == 0 ? A : ASCON_B);
        STORE(out + i, x[0]);
    }
    return 0;
}
