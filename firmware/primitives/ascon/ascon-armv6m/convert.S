/* Turns `count` little-endian words of 64 bits into halves where they lie, and back:
 *
 *     void ascon_split(uint32_t *words, int count)
 *     void ascon_join(uint32_t *words, int count)
 *
 * Each stage exchanges one bit of a bit's place with the choice of register. */
#include "thumb.inc"

#define FIRST r2
#define SECOND r3
#define TEMP r4
#define MASK r5

/* Exchanges the bits of SECOND under the mask with those of FIRST that lie `bits` higher. The mask
 * has `bits` ones, then as many zeros, and so on. */
.macro exchange bits
    lsrs TEMP, FIRST, #\bits
    eors TEMP, SECOND
    .if \bits == 16
        uxth TEMP, TEMP
    .else
        ldr MASK, =0xFFFFFFFF / ((1 << \bits) + 1)
        ands TEMP, MASK
    .endif
    eors SECOND, TEMP
    lsls TEMP, #\bits
    eors FIRST, TEMP
.endm

.macro converter name, stages:vararg
begin_function \name
    push {TEMP, MASK, lr}
1:  ldr FIRST, [r0]
    ldr SECOND, [r0, #4]
    .irp bits, \stages
        exchange \bits
    .endr
    stm r0!, {FIRST, SECOND}
    subs r1, #1
    bne 1b
    pop {TEMP, MASK, pc}
end_function \name
.endm

converter ascon_split, 16, 8, 4, 2, 1
converter ascon_join, 1, 2, 4, 8, 16
