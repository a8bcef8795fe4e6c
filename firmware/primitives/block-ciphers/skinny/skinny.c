#include "skinny.h"

#include <string.h>

enum { ROUNDS = 40, CELLS = 16 };

static const uint8_t row_shift[CELLS] = {0, 1, 2, 3, 7, 4, 5, 6, 10, 11, 8, 9, 13, 14, 15, 12};
static const uint8_t tweakey_shuffle[CELLS] = {9, 15, 8, 13, 10, 14, 12, 11,
                                               0, 1,  2, 3,  4,  5,  6,  7};

/* Four times, bits 4 and 0 take the NOR of the two highest bits of their nibble. In between, the
 * bits become (x2 x1 x7 x6 x4 x0 x3 x5); at the end, only bits 1 and 2 change places. */
static uint8_t substitute(uint8_t x) {
    for (int pass = 0;; pass++) {
        x ^= ~(x >> 3 | x >> 2) & 0x11;
        if (pass == 3)
            return (x & 0xF9) | (x >> 1 & 0x02) | (x << 1 & 0x04);
        x = (x << 5 & 0xC0) | (x >> 2 & 0x32) | (x >> 1 & 0x08) | (x << 2 & 0x04) | (x >> 5 & 0x01);
    }
}

static void shuffle(uint8_t cells[CELLS], const uint8_t from[CELLS]) {
    uint8_t old[CELLS];
    memcpy(old, cells, CELLS);
    for (int i = 0; i < CELLS; i++)
        cells[i] = old[from[i]];
}

static void mix_columns(uint8_t s[CELLS]) {
    for (int j = 0; j < 4; j++) {
        uint8_t a = s[j], b = s[4 + j], c = s[8 + j], d = s[12 + j];
        s[j] = a ^ c ^ d;
        s[4 + j] = a;
        s[8 + j] = b ^ c;
        s[12 + j] = a ^ c;
    }
}

static void update_tweakey(uint8_t tk[3][CELLS]) {
    for (int z = 0; z < 3; z++)
        shuffle(tk[z], tweakey_shuffle);
    for (int i = 0; i < CELLS / 2; i++) {
        uint8_t two = tk[1][i], three = tk[2][i];
        tk[1][i] = (uint8_t)(two << 1 | ((two >> 7 ^ two >> 5) & 1));
        tk[2][i] = (uint8_t)(three >> 1 | ((three << 7 ^ three << 1) & 0x80));
    }
}

void skinny_encrypt(uint8_t s[CELLS], const uint8_t tweakey[3 * CELLS]) {
    uint8_t tk[3][CELLS], constant = 0;
    memcpy(tk, tweakey, sizeof tk);

    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < CELLS; i++)
            s[i] = substitute(s[i]);
        constant = (constant << 1 & 0x3F) | ((constant >> 5 ^ constant >> 4 ^ 1) & 1);
        s[0] ^= constant & 0x0F;
        s[4] ^= constant >> 4;
        s[8] ^= 0x02;
        for (int i = 0; i < CELLS / 2; i++)
            s[i] ^= tk[0][i] ^ tk[1][i] ^ tk[2][i];
        update_tweakey(tk);
        shuffle(s, row_shift);
        mix_columns(s);
    }
}
