#include "duplex.h"

/* Runs STEP(type, offset) on each of `count` bytes from the end, and on words where it can. */
#define EACH_PIECE(STEP, addresses, count)                                                         \
    do {                                                                                           \
        while (count > 0 && !(DUPLEX_TAKES_WORDS(addresses) && count % 4 == 0)) {                  \
            count -= 1;                                                                            \
            STEP(uint8_t, count);                                                                  \
        }                                                                                          \
        if (count > 0)                                                                             \
            do {                                                                                   \
                count -= 4;                                                                        \
                STEP(duplex_word, count);                                                          \
            } while (count > 0);                                                                   \
    } while (0)

#define AT(type, base, offset) (*(type *)((uint8_t *)(base) + (offset)))

#define SET(type, i) AT(type, state, i) = AT(type, in, i)
#define ADD(type, i) AT(type, state, i) ^= AT(type, in, i)
#define EXTRACT(type, i) AT(type, out, i) = AT(type, state, i)
#define ENCRYPT(type, i) AT(type, out, i) = (ADD(type, i))
#define DECRYPT(type, i)                                                                           \
    type ciphertext = AT(type, in, i);                                                             \
    AT(type, out, i) = AT(type, state, i) ^ ciphertext;                                            \
    AT(type, state, i) = ciphertext

void duplex_set(uint32_t *state, const uint8_t *in, size_t count) {
    EACH_PIECE(SET, (uintptr_t)in, count);
}

void duplex_add(uint32_t *state, const uint8_t *in, size_t count) {
    EACH_PIECE(ADD, (uintptr_t)in, count);
}

void duplex_extract(const uint32_t *state, uint8_t *out, size_t count) {
    EACH_PIECE(EXTRACT, (uintptr_t)out, count);
}

void duplex_encrypt(uint32_t *state, const uint8_t *in, uint8_t *out, size_t count) {
    EACH_PIECE(ENCRYPT, (uintptr_t)in | (uintptr_t)out, count);
}

void duplex_decrypt(uint32_t *state, const uint8_t *in, uint8_t *out, size_t count) {
    EACH_PIECE(DECRYPT, (uintptr_t)in | (uintptr_t)out, count);
}
