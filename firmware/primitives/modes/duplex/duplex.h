/* Moves the caller's bytes into and out of a state, by whole words wherever the CPU can. The state
 * is an array of words, and the caller's bytes may have any alignment. */
#ifndef DUPLEX_H
#define DUPLEX_H

#include <stddef.h>
#include <stdint.h>

/* A word of the caller's bytes, and whether it pays to use such words at an address. */
#if defined __AVR__
typedef uint32_t __attribute__((may_alias)) duplex_word;
#define DUPLEX_TAKES_WORDS(address) 0
#elif defined __ARM_FEATURE_UNALIGNED
typedef uint32_t __attribute__((may_alias, aligned(1))) duplex_word;
#define DUPLEX_TAKES_WORDS(address) 1
#else
typedef uint32_t __attribute__((may_alias)) duplex_word;
#define DUPLEX_TAKES_WORDS(address) ((address) % 4 == 0)
#endif

void duplex_set(uint32_t *state, const uint8_t *in, size_t count);
void duplex_add(uint32_t *state, const uint8_t *in, size_t count);
void duplex_extract(const uint32_t *state, uint8_t *out, size_t count);

/* Both write the XOR of `in` and the state to `out`, and leave the ciphertext in the state. */
void duplex_encrypt(uint32_t *state, const uint8_t *in, uint8_t *out, size_t count);
void duplex_decrypt(uint32_t *state, const uint8_t *in, uint8_t *out, size_t count);

static inline void duplex_add_byte(uint32_t *state, size_t place, uint8_t byte) {
    ((uint8_t *)state)[place] ^= byte;
}

#endif
