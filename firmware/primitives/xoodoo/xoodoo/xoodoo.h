/* The Xoodoo[12] permutation (Daemen, Hoffert, Van Assche, Van Keer). */
#ifndef XOODOO_H
#define XOODOO_H

#include <stdint.h>

#define XOODOO_BYTES 48

/* The state holds three planes of four little-endian 32-bit lanes. */
void xoodoo_permute(uint8_t state[XOODOO_BYTES]);

#endif
