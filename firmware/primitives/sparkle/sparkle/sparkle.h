/* The Sparkle permutations (Beierle et al.). */
#ifndef SPARKLE_H
#define SPARKLE_H

#include <stdint.h>

struct sparkle_branch {
    uint32_t x, y;
};

/* Sparkle256, 384 and 512 have 4, 6 and 8 branches. */
void sparkle_permute(struct sparkle_branch *state, int branches, int steps);

/* XORs the linear map M of `count` branches into as many others. */
void sparkle_add_mixed(struct sparkle_branch *to, const struct sparkle_branch *from, int count);

#endif
