/* The rounds of the Ascon permutation as loops over a state in memory, for less than half the flash.
 * Rotations by whole bytes only choose registers, and the single bits are calls. */
#include "ascon_memory.inc"

WORD = 2 /* eight registers each */
TURNED = 10
COLUMNS = 27

/* word ^= turned >>> 8 * bytes, after `bits` more steps of the copy to the left or the right. */
.macro add_term direction, bits, bytes
    .rept \bits
        rcall .Lturn_\direction
    .endr
    for_i 8, eor WORD + i, TURNED + ((i + \bytes) & 7)
.endm

/* Runs from the round whose constant is in CONSTANT to the last, on the state of ascon_memory.inc.
 * Keeps Y and r18 to r25, and needs r1 to be zero. */
    .section .text.ascon_rounds_small, "ax", @progbits
    .global ascon_rounds_small
    .type ascon_rounds_small, @function
ascon_rounds_small:
    ldd r0, Y + STATE_BYTES - 16
    eor r0, CONSTANT
    std Y + STATE_BYTES - 16, r0

    /* The S-box of rounds.S, on one byte of each word. */
    x0 = 2
    x1 = 3
    c = 4
    x4 = 6
    e = 7
    a = 8
    y1 = 9
    movw ZL, YL
    ldi COLUMNS, 8
.Lcolumn:
    adiw ZL, 1
    ldd x0, Z + 32
    ldd x1, Z + 24
    ldd c, Z + 16
    ldd e, Z + 8
    ld x4, Z
    movw a, x4
    eor a, x0
    eor e, x4
    eor c, x1
    eor y1, x1
    or y1, c
    eor y1, a
    std Z + 24, y1
    and x4, e
    eor x4, c
    com x4
    std Z + 16, x4
    or x0, e
    eor x0, c
    std Z + 8, x0
    eor c, a
    or c, x1
    eor c, e
    std Z + 32, c
    com a
    and x1, a
    eor x1, e
    st Z, x1
    dec COLUMNS
    brne .Lcolumn

    adiw ZL, STATE_BYTES + 1 - 8
    rcall .Lload_word
    add_term right, 3, 2 /* 19 bits */
    add_term right, 1, 3 /* 28 */
    rcall .Lnext_word
    add_term left, 1, 5 /* 39 */
    add_term left, 2, 0 /* 61 */
    rcall .Lnext_word
    add_term right, 1, 0 /* 1 */
    add_term left, 3, 1 /* 6 */
    rcall .Lnext_word
    add_term right, 1, 2 /* 17 */
    add_term right, 1, 1 /* 10 */
    rcall .Lnext_word
    add_term left, 1, 1 /* 7 */
    add_term right, 2, 5 /* 41 */
    rcall .Lstore_word

    subi CONSTANT, CONSTANT_STEP
    cpi CONSTANT, CONSTANT_END
    breq .Ldone
    rjmp ascon_rounds_small

.Lstore_word:
    for_i 8, std Z + 7 - i, WORD + i
.Ldone:
    ret

.Lnext_word:
    rcall .Lstore_word
.Lload_word:
    for_i 8, ld WORD + i, -Z
    for_i 4, movw TURNED + 2 * i, WORD + 2 * i
    ret

.Lturn_left:
    lsl TURNED
    for_i 7, rol TURNED + 1 + i
    adc TURNED, r1
    ret

.Lturn_right:
    bst TURNED, 0
    for_i 8, ror TURNED + 7 - i
    bld TURNED + 7, 7
    ret
    .size ascon_rounds_small, . - ascon_rounds_small
