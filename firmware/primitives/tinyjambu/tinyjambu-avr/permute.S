/* void tinyjambu128_permute(struct state *state, uint8_t passes), at 68 cycles for 32 steps.
 *
 * The feedback is bit 0 ^ bit 47 ^ (bit 70 & bit 85) ^ bit 91 ^ the complemented key. A copy of the
 * state's upper half is shifted left one bit at a time, which brings each tap to the start of a
 * byte in turn. The first is bit 79. It is bit 47 of the next 32 steps, and is added ahead of time
 * to the word that they will replace. */
#include "avr.inc"

/* The lowest register of each group. The four words of the state are in r0 to r15. */
WINDOW = 16
TAP = 24
PASSES = 28
KEY = 16 /* its offset from Z */

.macro fill_window low, high
    for_i 2, movw WINDOW + 2 * i, \low + 2 * i
    for_i 2, movw WINDOW + 4 + 2 * i, \high + 2 * i
.endm

/* Shifts the bytes of the window that are still needed. */
.macro shift_from first
    lsl WINDOW + \first
    for_i (7 - \first), rol WINDOW + \first + 1 + i
.endm

.macro steps s0, s1, s2, s3, key
    fill_window \s2, \s3
    shift_from 0
    for_i 4, eor \s1 + i, WINDOW + 2 + i /* bit 79 */
    shift_from 0
    for_i 4, mov TAP + i, WINDOW + 1 + i /* bit 70 */
    shift_from 2
    for_i 4, and TAP + i, WINDOW + 3 + i /* bit 85 */
    for_i 4, eor \s0 + i, TAP + i
    shift_from 3
    shift_from 3
    for_i 4, eor \s0 + i, WINDOW + 4 + i /* bit 91 */
    for_i 4, ldd TAP + i, Z + KEY + \key + i
    for_i 4, eor \s0 + i, TAP + i
.endm

/* Adds bit 47 to the first word, or takes it out again. */
.macro toggle_bit_47
    fill_window 4, 8
    lsl WINDOW + 1
    for_i 4, rol WINDOW + 2 + i
    for_i 4, eor i, WINDOW + 2 + i
.endm

    .section .text.tinyjambu128_permute, "ax", @progbits
    .global tinyjambu128_permute
    .type tinyjambu128_permute, @function
tinyjambu128_permute:
    save_registers
    movw ZL, r24
    mov PASSES, r22
    for_i 16, ldd i, Z + i
    toggle_bit_47
.Lpass:
    steps 0, 4, 8, 12, 0
    steps 4, 8, 12, 0, 4
    steps 8, 12, 0, 4, 8
    steps 12, 0, 4, 8, 12
    dec PASSES
    breq .Ldone
    rjmp .Lpass
.Ldone:
    toggle_bit_47
    for_i 16, std Z + i, i
    restore_registers
    ret
    .size tinyjambu128_permute, . - tinyjambu128_permute
