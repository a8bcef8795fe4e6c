/* SPECK. The file that includes this defines the sizes and SPECK_ROUNDS. */
#ifndef SPECK_H
#define SPECK_H

#include "simon_speck.h"

typedef struct {
    cipher_word round_key[SPECK_ROUNDS];
} crypto_block_context;

#endif
