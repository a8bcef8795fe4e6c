/* SKINNY-128-384+ (Beierle et al.), the 40-round tweakable block cipher of Romulus. */
#ifndef SKINNY_H
#define SKINNY_H

#include <stdint.h>

void skinny_encrypt(uint8_t block[16], const uint8_t tweakey[48]);

#endif
