/* A 64-bit state as 16 cells of four bits, one to a byte. In a byte string, the high nibble of the
 * first byte is cell 0. */
#ifndef CELLS_H
#define CELLS_H

#include <stdint.h>
#include <string.h>

enum { CELLS = 16 };

static inline void cells_load(uint8_t *cells, const uint8_t *bytes, int count) {
    for (int i = 0; i < count / 2; i++) {
        cells[2 * i] = bytes[i] >> 4;
        cells[2 * i + 1] = bytes[i] & 15;
    }
}

static inline void cells_store(uint8_t *bytes, const uint8_t cells[CELLS]) {
    for (int i = 0; i < CELLS / 2; i++)
        bytes[i] = (uint8_t)(cells[2 * i] << 4 | cells[2 * i + 1]);
}

/* Adds a string of eight bytes to the state. */
static inline void cells_add(uint8_t cells[CELLS], const uint8_t *bytes) {
    for (int i = 0; i < CELLS / 2; i++) {
        cells[2 * i] ^= bytes[i] >> 4;
        cells[2 * i + 1] ^= bytes[i] & 15;
    }
}

static inline void cells_substitute(uint8_t cells[CELLS], const uint8_t sbox[16]) {
    for (int i = 0; i < CELLS; i++)
        cells[i] = sbox[cells[i]];
}

/* Cell i comes from cell from[i]. */
static inline void cells_gather(uint8_t cells[CELLS], const uint8_t from[CELLS]) {
    uint8_t old[CELLS];
    memcpy(old, cells, CELLS);
    for (int i = 0; i < CELLS; i++)
        cells[i] = old[from[i]];
}

/* Cell i goes to cell to[i], which undoes cells_gather() with the same table. */
static inline void cells_scatter(uint8_t cells[CELLS], const uint8_t to[CELLS]) {
    uint8_t moved[CELLS];
    for (int i = 0; i < CELLS; i++)
        moved[to[i]] = cells[i];
    memcpy(cells, moved, CELLS);
}

#endif
