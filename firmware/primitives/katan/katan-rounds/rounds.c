#include "crypto_block.h"

/* The steps in a round and the taps. X1 and Y1 are the top bits of the registers L1 and L2. */
#if CRYPTO_BLOCKBYTES == 4
enum { STEPS = 1, X1 = 12, X2 = 7, X3 = 8, X4 = 5, X5 = 3 };
enum { Y1 = 18, Y2 = 7, Y3 = 12, Y4 = 10, Y5 = 8, Y6 = 3 };
typedef uint16_t l1_word;
typedef uint32_t l2_word, block_word;
#elif CRYPTO_BLOCKBYTES == 6
enum { STEPS = 2, X1 = 18, X2 = 12, X3 = 15, X4 = 7, X5 = 6 };
enum { Y1 = 28, Y2 = 19, Y3 = 21, Y4 = 13, Y5 = 15, Y6 = 6 };
typedef uint32_t l1_word, l2_word;
typedef uint64_t block_word;
#else
enum { STEPS = 3, X1 = 24, X2 = 15, X3 = 20, X4 = 11, X5 = 9 };
enum { Y1 = 38, Y2 = 25, Y3 = 33, Y4 = 21, Y5 = 14, Y6 = 9 };
typedef uint32_t l1_word;
typedef uint64_t l2_word, block_word;
#endif

#define L1_MASK (((l1_word)2 << X1) - 1)
#define L2_MASK (((l2_word)2 << Y1) - 1)

/* Has bit n of x as its lowest. Taking the byte first spares a small CPU a long shift. */
#define TAP(x, n) ((uint8_t)((x) >> (n) / 8 * 8) >> (n) % 8)

/* The functions f_a and f_b without the top bit, which is the one that decryption solves for. */
static uint8_t fa_rest(l1_word l1, uint8_t bits) {
    uint8_t irregular = TAP(l1, X5) & TAP(bits, KATAN_IR);
    return TAP(l1, X2) ^ (TAP(l1, X3) & TAP(l1, X4)) ^ irregular ^ TAP(bits, KATAN_KA);
}

static uint8_t fb_rest(l2_word l2, uint8_t bits) {
    uint8_t products = (TAP(l2, Y3) & TAP(l2, Y4)) ^ (TAP(l2, Y5) & TAP(l2, Y6));
    return TAP(l2, Y2) ^ products ^ TAP(bits, KATAN_KB);
}

static block_word load_block(const uint8_t *bytes) {
    block_word block = 0;
    for (int i = 0; i < CRYPTO_BLOCKBYTES; i++)
        block = block << 8 | bytes[i];
    return block;
}

/* Drops the bits that encryption has shifted past the top of each register. */
static void store_block(uint8_t *bytes, l1_word l1, l2_word l2) {
    block_word block = (block_word)(l1 & L1_MASK) << (Y1 + 1) | (l2 & L2_MASK);
    for (int i = CRYPTO_BLOCKBYTES - 1; i >= 0; i--, block >>= 8)
        bytes[i] = (uint8_t)block;
}

void crypto_block_encrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    block_word block = load_block(in);
    l1_word l1 = (l1_word)(block >> (Y1 + 1));
    l2_word l2 = block & L2_MASK;

    for (int round = 0; round < KATAN_ROUNDS; round++)
        for (int step = 0; step < STEPS; step++) {
            uint8_t fa = (TAP(l1, X1) ^ fa_rest(l1, context->round_bits[round])) & 1;
            uint8_t fb = (TAP(l2, Y1) ^ fb_rest(l2, context->round_bits[round])) & 1;
            l1 = l1 << 1 | fb;
            l2 = l2 << 1 | fa;
        }
    store_block(out, l1, l2);
}

/* Puts a bit at place n of a word, by way of its byte as TAP does. */
#define PLACE(type, bit, n) ((type)(uint8_t)(((bit) & 1) << (n) % 8) << (n) / 8 * 8)

void crypto_block_decrypt(const crypto_block_context *context, uint8_t *out, const uint8_t *in) {
    block_word block = load_block(in);
    l1_word l1 = (l1_word)(block >> (Y1 + 1));
    l2_word l2 = block & L2_MASK;

    for (int round = KATAN_ROUNDS - 1; round >= 0; round--)
        for (int step = 0; step < STEPS; step++) {
            uint8_t fa = (uint8_t)l2, fb = (uint8_t)l1;
            l1 >>= 1;
            l2 >>= 1;
            l1 |= PLACE(l1_word, fa ^ fa_rest(l1, context->round_bits[round]), X1);
            l2 |= PLACE(l2_word, fb ^ fb_rest(l2, context->round_bits[round]), Y1);
        }
    store_block(out, l1, l2);
}
