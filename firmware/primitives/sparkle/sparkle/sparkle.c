#include "sparkle.h"
#include "words.h"

static const uint32_t constant[8] = {0xB7E15162, 0xBF715880, 0x38B4DA56, 0x324E7738,
                                     0xBB1185EB, 0x4F7C7B57, 0xCFBFA1C8, 0xC2B3293D};

static void alzette(struct sparkle_branch *branch, uint32_t c) {
    uint32_t x = branch->x, y = branch->y;
    x += ROTR32(y, 31), y ^= ROTR32(x, 24), x ^= c;
    x += ROTR32(y, 17), y ^= ROTR32(x, 17), x ^= c;
    x += y, y ^= ROTR32(x, 31), x ^= c;
    x += ROTR32(y, 24), y ^= ROTR32(x, 16), x ^= c;
    branch->x = x, branch->y = y;
}

static uint32_t ell(uint32_t word) {
    return ROTR32(word ^ word << 16, 16);
}

void sparkle_add_mixed(struct sparkle_branch *to, const struct sparkle_branch *from, int count) {
    uint32_t u = 0, v = 0;
    for (int j = 0; j < count; j++) {
        u ^= from[j].x;
        v ^= from[j].y;
    }
    u = ell(u), v = ell(v);
    for (int j = 0; j < count; j++) {
        to[j].x ^= from[j].x ^ v;
        to[j].y ^= from[j].y ^ u;
    }
}

/* A Feistel round. The right half is rotated by one branch as it crosses to the left. */
static void mix(struct sparkle_branch *left, struct sparkle_branch *right, int half) {
    sparkle_add_mixed(right, left, half);
    struct sparkle_branch first = right[0];
    for (int j = 0; j < half; j++) {
        right[j] = left[j];
        left[j] = j + 1 < half ? right[j + 1] : first;
    }
}

void sparkle_permute(struct sparkle_branch *state, int branches, int steps) {
    for (int step = 0; step < steps; step++) {
        state[0].y ^= constant[step % 8];
        state[1].y ^= (uint32_t)step;
        for (int j = 0; j < branches; j++)
            alzette(&state[j], constant[j]);
        mix(state, state + branches / 2, branches / 2);
    }
}
