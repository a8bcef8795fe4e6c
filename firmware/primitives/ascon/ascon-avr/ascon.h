/* The interface of primitives/ascon/ascon, served by AVR assembly. */
#ifndef ASCON_H
#define ASCON_H

#include <stdint.h>

/* `rounds` is 1 to 12. */
void ascon_permute(uint64_t x[5], int rounds);

#endif
