/* The authenticator Poly1305 (Bernstein; RFC 8439, section 2.5), for whole blocks. */
#ifndef POLY1305_H
#define POLY1305_H

#include <stdint.h>

enum { POLY1305_BLOCK = 16, POLY1305_LIMBS = 5 };

/* A number modulo 2^130 - 5 is five limbs of 26 bits, least significant first. */
struct poly1305 {
    uint32_t sum[POLY1305_LIMBS], r[POLY1305_LIMBS], s[4];
};

void poly1305_start(struct poly1305 *mac, const uint8_t key[2 * POLY1305_BLOCK]);
void poly1305_add(struct poly1305 *mac, const uint8_t block[POLY1305_BLOCK]);
void poly1305_finish(struct poly1305 *mac, uint8_t tag[POLY1305_BLOCK]);

#endif
