/* Where ascon_rounds keeps the state, and what its callers need to get it there.
 *
 * x0, x1 and x2 fill three banks of eight registers, least significant byte first. x3 and x4 are
 * the last sixteen bytes that the caller pushed: x3 first, and each from its least significant
 * byte. The other eight registers, r26 to r31, r0 and r1, are free between calls. */
#include "avr.inc"

X0 = 2
X1 = 10
X2 = 18
CONSTANT = 26 /* the argument of ascon_rounds */

/* Byte i of these words is at SP + STACKED_Xn - i in the caller. */
STACKED_X3 = 16
STACKED_X4 = 8
STACKED_BYTES = 16

/* The round constants fall by 15 a round, so the first of n rounds has END + n * STEP. */
CONSTANT_STEP = 15
CONSTANT_END = 0x3C
