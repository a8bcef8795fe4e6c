/* The PHOTON-256 permutation (Guo, Peyrin, Poschmann). */
#ifndef PHOTON256_H
#define PHOTON256_H

#include <stdint.h>

#define PHOTON256_BYTES 32

/* The state holds an 8x8 matrix of 4-bit cells, row by row, low nibble first. */
void photon256_permute(uint8_t state[PHOTON256_BYTES]);

#endif
