/* SIMON. The file that includes this defines the sizes, SIMON_ROUNDS, and SIMON_SEQUENCE, which is
 * the j of the constant sequence z_j. */
#ifndef SIMON_H
#define SIMON_H

#include "simon_speck.h"

typedef struct {
    cipher_word round_key[SIMON_ROUNDS];
} crypto_block_context;

#endif
