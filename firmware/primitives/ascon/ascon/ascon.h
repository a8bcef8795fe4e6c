/* The Ascon permutation (Dobraunig, Eichlseder, Mendel, Schläffer). */
#ifndef ASCON_H
#define ASCON_H

#include <stdint.h>

/* Applies the last `rounds` of the twelve rounds to the words x0 to x4. */
void ascon_permute(uint64_t x[5], int rounds);

#endif
