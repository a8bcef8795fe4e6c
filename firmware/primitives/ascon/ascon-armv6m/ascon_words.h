/* Ascon's state as ten words. The permutation takes each pair split into its even and odd bits. */
#ifndef ASCON_WORDS_H
#define ASCON_WORDS_H

#include <stdint.h>

void ascon_permute_halves(uint32_t state[10], int rounds);
void ascon_split(uint32_t *pairs, int count);
void ascon_join(uint32_t *pairs, int count);

#endif
