#include "xoodoo.h"
#include "words.h"

enum { ROUNDS = 12, PLANES = 3, LANES = 4 };

static const uint16_t round_constant[ROUNDS] = {0x058, 0x038, 0x3C0, 0x0D0, 0x120, 0x014,
                                                0x060, 0x02C, 0x380, 0x0F0, 0x1A0, 0x012};

/* Moves every lane of a plane one place up. */
static void shift_plane(uint32_t plane[LANES]) {
    uint32_t last = plane[LANES - 1];
    for (int x = LANES - 1; x > 0; x--)
        plane[x] = plane[x - 1];
    plane[0] = last;
}

static void theta(uint32_t a[PLANES][LANES]) {
    uint32_t parity[LANES];
    for (int x = 0; x < LANES; x++)
        parity[x] = a[0][x] ^ a[1][x] ^ a[2][x];
    shift_plane(parity);
    for (int x = 0; x < LANES; x++) {
        uint32_t effect = ROTL32(parity[x], 5) ^ ROTL32(parity[x], 14);
        for (int y = 0; y < PLANES; y++)
            a[y][x] ^= effect;
    }
}

static void rho_west(uint32_t a[PLANES][LANES]) {
    shift_plane(a[1]);
    for (int x = 0; x < LANES; x++)
        a[2][x] = ROTL32(a[2][x], 11);
}

static void chi(uint32_t a[PLANES][LANES]) {
    for (int x = 0; x < LANES; x++) {
        uint32_t a0 = a[0][x], a1 = a[1][x], a2 = a[2][x];
        a[0][x] = a0 ^ (~a1 & a2);
        a[1][x] = a1 ^ (~a2 & a0);
        a[2][x] = a2 ^ (~a0 & a1);
    }
}

static void rho_east(uint32_t a[PLANES][LANES]) {
    shift_plane(a[2]);
    shift_plane(a[2]);
    for (int x = 0; x < LANES; x++) {
        a[1][x] = ROTL32(a[1][x], 1);
        a[2][x] = ROTL32(a[2][x], 8);
    }
}

void xoodoo_permute(uint8_t state[XOODOO_BYTES]) {
    uint32_t a[PLANES][LANES];

    for (int y = 0; y < PLANES; y++)
        for (int x = 0; x < LANES; x++)
            a[y][x] = load_le32(state + 4 * (LANES * y + x));
    for (int round = 0; round < ROUNDS; round++) {
        theta(a);
        rho_west(a);
        a[0][0] ^= round_constant[round]; /* iota */
        chi(a);
        rho_east(a);
    }
    for (int y = 0; y < PLANES; y++)
        for (int x = 0; x < LANES; x++)
            store_le32(state + 4 * (LANES * y + x), a[y][x]);
}
