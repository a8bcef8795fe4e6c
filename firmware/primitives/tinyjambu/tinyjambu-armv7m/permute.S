/* void tinyjambu128_permute(struct state *state, uint8_t passes), at 10 instructions for 32 steps.
 *
 * The feedback is bit 0 ^ bit 47 ^ (bit 70 & bit 85) ^ bit 91 ^ the complemented key. Bits 70 and
 * 85 are 15 apart, so their AND needs the upper half of the state shifted by 15 bits. That is also
 * bit 47 of the next 32 steps, and is added ahead of time to the word that they will replace. */
#include "thumb.inc"

#define PASSES r1
#define SHIFTED r6
#define TEMP r7

.macro steps s0, s1, s2, s3, key
    lsrs SHIFTED, \s2, #15
    orr SHIFTED, SHIFTED, \s3, lsl #17
    eors \s1, SHIFTED
    ands SHIFTED, \s2
    and TEMP, \s3, \s3, lsr #15
    eor \s0, \s0, SHIFTED, lsr #6
    eor \s0, \s0, TEMP, lsl #26
    eor \s0, \s0, \s2, lsr #27
    eor \s0, \s0, \s3, lsl #5
    eor \s0, \key
.endm

/* Adds bit 47 to the first word, or takes it out again. */
.macro toggle_bit_47
    eor r2, r2, r3, lsr #15
    eor r2, r2, r4, lsl #17
.endm

begin_function tinyjambu128_permute
    push {r4-r9, lr}
    ldm r0, {r2-r5, r8, r9, r12, lr}
    toggle_bit_47
.Lpass:
    steps r2, r3, r4, r5, r8
    steps r3, r4, r5, r2, r9
    steps r4, r5, r2, r3, r12
    steps r5, r2, r3, r4, lr
    subs PASSES, #1
    bne .Lpass
    toggle_bit_47
    stm r0!, {r2-r5}
    pop {r4-r9, pc}
end_function tinyjambu128_permute
