/* Grain-128a (Ågren, Hell, Johansson, Meier) without authentication, 32 steps at a time. The first
 * bit of a byte is its most significant.
 *
 * IV bit 0 chooses the mode, and a one demands authentication. The set-up clears that bit, so the
 * output is always Grain-128a's, and two IVs must differ in one of the other 95 bits. */
#include "crypto_stream.h"
#include "shift_register.h"
#include "words.h"

enum { BLOCK_BYTES = 4, WORDS = 4, BLANK_STEPS = 256 };

#define S(i) TAP_MSB(context->lfsr, i)
#define B(i) TAP_MSB(context->nfsr, i)

/* Returns the pre-output, and feeds back the bits of it that are in the mask. */
static uint32_t step(crypto_stream_context *context, uint32_t mask) {
    uint32_t b12 = B(12), b95 = B(95);
    uint32_t b65 = B(64) << 1 | B(66) >> 1; /* avr-gcc would branch for B(65)'s shift by 31 */
    uint32_t h = (b12 & S(8)) ^ (S(13) & S(20)) ^ (b95 & S(42)) ^ (S(60) & S(79));
    h ^= b12 & b95 & S(94);
    uint32_t y = h ^ S(93) ^ B(2) ^ B(15) ^ B(36) ^ B(45) ^ B(64) ^ B(73) ^ B(89);

    uint32_t f = S(0) ^ S(7) ^ S(38) ^ S(70) ^ S(81) ^ S(96);
    uint32_t g = S(0) ^ B(0) ^ B(26) ^ B(56) ^ B(91) ^ B(96);
    g ^= (B(3) & B(67)) ^ (B(11) & B(13)) ^ (B(17) & B(18)) ^ (B(27) & B(59));
    g ^= (B(40) & B(48)) ^ (B(61) & b65) ^ (B(68) & B(84));
    g ^= (B(88) & B(92) & B(93) & b95) ^ (B(22) & B(24) & B(25)) ^ (B(70) & B(78) & B(82));
    SHIFT_IN(context->lfsr, f ^ (y & mask));
    SHIFT_IN(context->nfsr, g ^ (y & mask));
    return y;
}

void crypto_stream_setup(crypto_stream_context *context, const uint8_t *key, const uint8_t *iv) {
    for (int i = 0; i < WORDS; i++) {
        context->nfsr[i] = load_be32(key + 4 * i);
        context->lfsr[i] = i < CRYPTO_IVBYTES / 4 ? load_be32(iv + 4 * i) : 0xFFFFFFFE;
    }
    context->lfsr[0] &= 0x7FFFFFFF; /* IV bit 0 */
    for (int i = 0; i < BLANK_STEPS; i += 32)
        step(context, UINT32_MAX);
}

static void next_block(crypto_stream_context *context, uint8_t block[BLOCK_BYTES]) {
    store_be32(block, step(context, 0));
}

#include "keystream.h"
