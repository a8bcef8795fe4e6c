/* Rotations and byte order, whatever the CPU's own. Rotation counts are taken modulo the width. */
#ifndef WORDS_H
#define WORDS_H

#include <stdint.h>

/* Macros, so that a compiler that optimizes for size still sees the constant count. */
#define ROTR32(x, n) ((uint32_t)(x) >> ((n) & 31) | (uint32_t)(x) << (-(n) & 31))
#define ROTL32(x, n) ROTR32(x, 32 - (n))
#define ROTR64(x, n) ((uint64_t)(x) >> ((n) & 63) | (uint64_t)(x) << (-(n) & 63))

static inline uint32_t load_le32(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void store_le32(uint8_t *bytes, uint32_t word) {
    for (int i = 0; i < 4; i++, word >>= 8)
        bytes[i] = (uint8_t)word;
}

static inline uint32_t load_be32(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static inline void store_be32(uint8_t *bytes, uint32_t word) {
    for (int i = 3; i >= 0; i--, word >>= 8)
        bytes[i] = (uint8_t)word;
}

static inline uint64_t load_le64(const uint8_t *bytes) {
    uint64_t word = 0;
    for (int i = 7; i >= 0; i--)
        word = word << 8 | bytes[i];
    return word;
}

static inline void store_le64(uint8_t *bytes, uint64_t word) {
    for (int i = 0; i < 8; i++, word >>= 8)
        bytes[i] = (uint8_t)word;
}

static inline uint64_t load_be64(const uint8_t *bytes) {
    uint64_t word = 0;
    for (int i = 0; i < 8; i++)
        word = word << 8 | bytes[i];
    return word;
}

static inline void store_be64(uint8_t *bytes, uint64_t word) {
    for (int i = 7; i >= 0; i--, word >>= 8)
        bytes[i] = (uint8_t)word;
}

#endif
