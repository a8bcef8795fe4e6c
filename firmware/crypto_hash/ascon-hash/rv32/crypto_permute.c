/* crypto_permute() is in ascon-rv32/permute.S. It takes each 64-bit word as two 32-bit halves. */
#include "crypto_permute.h"

enum { WORDS = 5 };

/* The half that holds a bit of the word, and its place there. */
#ifdef __riscv_zbb
#define HALF(bit) ((bit) % 2)
#define PLACE(bit) ((bit) / 2)
#else
#define HALF(bit) ((bit) / 32)
#define PLACE(bit) ((bit) % 32)
#endif

void crypto_permute_load(void *state, const uint8_t *bytes) {
    uint32_t *halves = state;
    for (int word = 0; word < WORDS; word++, halves += 2, bytes += 8) {
        halves[0] = halves[1] = 0;
        for (int bit = 0; bit < 64; bit++)
            halves[HALF(bit)] |= (uint32_t)(bytes[7 - bit / 8] >> bit % 8 & 1) << PLACE(bit);
    }
}

void crypto_permute_store(uint8_t *bytes, const void *state) {
    const uint32_t *halves = state;
    for (int word = 0; word < WORDS; word++, halves += 2, bytes += 8) {
        for (int i = 0; i < 8; i++)
            bytes[i] = 0;
        for (int bit = 0; bit < 64; bit++)
            bytes[7 - bit / 8] |= (halves[HALF(bit)] >> PLACE(bit) & 1) << bit % 8;
    }
}
