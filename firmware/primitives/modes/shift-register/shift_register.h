/* Feedback shift registers that take a word's worth of steps at once. A register is an array of
 * unsigned words, and its bit 0, in the first word, is the next to leave. */
#ifndef SHIFT_REGISTER_H
#define SHIFT_REGISTER_H

#include <stddef.h>

#define WORD_BITS(r) (8 * sizeof *(r))
#define FIRST_WORD(r, i) (r)[(i) / WORD_BITS(r)]
#define LAST_WORD(r, i) (r)[((i) + WORD_BITS(r) - 1) / WORD_BITS(r)]
#define OFFSET(r, i) ((size_t)(i) % WORD_BITS(r))

/* The word of bits i, i + 1, ..., which are the values that bit i takes in the coming steps. Bits
 * count from a word's least significant end, or from its most significant. A word that is narrower
 * than int comes with stray bits above it. */
#define TAP_LSB(r, i) (FIRST_WORD(r, i) >> OFFSET(r, i) | LAST_WORD(r, i) << OFFSET(r, -(i)))
#define TAP_MSB(r, i) (FIRST_WORD(r, i) << OFFSET(r, i) | LAST_WORD(r, i) >> OFFSET(r, -(i)))

/* Drops the first word, and appends the feedback. `r` is an array, not a pointer. */
#define SHIFT_IN(r, feedback)                                                                      \
    do {                                                                                           \
        size_t last_ = sizeof(r) / sizeof *(r) - 1;                                                \
        for (size_t i_ = 0; i_ < last_; i_++)                                                      \
            (r)[i_] = (r)[i_ + 1];                                                                 \
        (r)[last_] = (feedback);                                                                   \
    } while (0)

#endif
