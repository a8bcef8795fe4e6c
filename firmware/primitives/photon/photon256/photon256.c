#include "photon256.h"

#include <string.h>

enum { ROUNDS = 12, SIDE = 8 };

static const uint8_t round_constant[ROUNDS] = {1, 3, 7, 14, 13, 11, 6, 12, 9, 2, 5, 10};
static const uint8_t row_constant[SIDE] = {0, 1, 3, 7, 15, 14, 12, 8};
static const uint8_t sbox[16] = {12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2};
static const uint8_t feedback[SIDE] = {2, 4, 2, 11, 2, 8, 5, 6};

/* Multiplies by z in GF(16), modulo z^4 + z + 1. */
static uint8_t times_z(uint8_t cell) {
    return (uint8_t)(cell << 1 ^ (-(cell >> 3) & 0x13));
}

/* Adds factor * row to sum, cell by cell. It branches on the factor alone, which is public. */
static void add_multiple(uint8_t sum[SIDE], const uint8_t row[SIDE], uint8_t factor) {
    uint8_t power[SIDE];
    memcpy(power, row, SIDE);
    for (; factor; factor >>= 1)
        for (int j = 0; j < SIDE; j++) {
            if (factor & 1)
                sum[j] ^= power[j];
            power[j] = times_z(power[j]);
        }
}

static void add_constants(uint8_t x[SIDE][SIDE], int round) {
    for (int i = 0; i < SIDE; i++)
        x[i][0] ^= round_constant[round] ^ row_constant[i];
}

static void substitute_cells(uint8_t x[SIDE][SIDE]) {
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            x[i][j] = sbox[x[i][j]];
}

static void shift_rows(uint8_t x[SIDE][SIDE]) {
    for (unsigned i = 1; i < SIDE; i++) {
        uint8_t row[SIDE];
        memcpy(row, x[i], SIDE);
        for (unsigned j = 0; j < SIDE; j++)
            x[i][j] = row[(j + i) % SIDE];
    }
}

/* Eight passes, each of which moves the rows up and feeds a new one in at the bottom. */
static void mix_columns_serial(uint8_t x[SIDE][SIDE]) {
    for (int pass = 0; pass < SIDE; pass++) {
        uint8_t bottom[SIDE] = {0};
        for (int i = 0; i < SIDE; i++)
            add_multiple(bottom, x[i], feedback[i]);
        memmove(x, x + 1, (SIDE - 1) * SIDE);
        memcpy(x[SIDE - 1], bottom, SIDE);
    }
}

void photon256_permute(uint8_t state[PHOTON256_BYTES]) {
    uint8_t x[SIDE][SIDE];
    uint8_t *cell = (uint8_t *)x;

    for (int k = 0; k < PHOTON256_BYTES; k++) {
        cell[2 * k] = state[k] & 0x0F;
        cell[2 * k + 1] = state[k] >> 4;
    }
    for (int round = 0; round < ROUNDS; round++) {
        add_constants(x, round);
        substitute_cells(x);
        shift_rows(x);
        mix_columns_serial(x);
    }
    for (int k = 0; k < PHOTON256_BYTES; k++)
        state[k] = (uint8_t)(cell[2 * k] | cell[2 * k + 1] << 4);
}
