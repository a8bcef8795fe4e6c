/* The registers of Ascon's rounds. Ej holds the even bits of the word xj and Oj its odd bits. The
 * even halves are in low registers, where most gates of their S-box take 16 bits of flash. */
#include "armv7m.inc"
#include "ascon_halves.inc"

#define E0 r0
#define E1 r1
#define E2 r2
#define E3 r3
#define E4 r4
#define O0 r8
#define O1 r9
#define O2 r7
#define O3 r10
#define O4 r11

/* Overwritten by the rounds, as is lr. */
#define SPARE_E r5
#define SPARE_O r12
#define TEMP r6

/* Applies the last `count` rounds, which is 6, 8 or 12. */
.macro permute count
#ifdef ASCON_SMALL
    movs TEMP, #2 * \count
    bl ascon_rounds_small
#else
    .if \count == 6
        bl ascon_rounds_6
    .elseif \count == 8
        bl ascon_rounds_8
    .else
        bl ascon_rounds_12
    .endif
#endif
.endm
