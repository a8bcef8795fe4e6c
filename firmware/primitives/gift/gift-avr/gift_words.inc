/* Four words in r0 to r15, each least significant byte first and named by its lowest register. */
#include "avr.inc"
#include "gift_frames.inc"

TEMP = 16 /* and the three after it */

.macro copy_word to, from
    for_i 2, movw \to + 2 * i, \from + 2 * i
.endm

/* From and to four big-endian words at Z. */
.macro load_words
    for_i 16, ld (i ^ 3), Z+
.endm

.macro store_words
    for_i 16, st Z+, (i ^ 3)
.endm

/* Rotates a halfword left by 4 bits if the mask is 0x0F, and right if it is 0xF0. */
.macro turn_halfword low, mask
    swap \low
    swap \low + 1
    mov TEMP, \low
    eor TEMP, \low + 1
    andi TEMP, \mask
    eor \low, TEMP
    eor \low + 1, TEMP
.endm
