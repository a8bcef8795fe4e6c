/* What the ARMv7-M assembly shares. It moves the caller's data by single loads and stores, which
 * take any alignment. It writes `eors` and the like wherever the flags are free, because the
 * assembler can then choose an encoding of 16 bits. */
#ifndef ARMV7M_INC
#define ARMV7M_INC

#include "thumb.inc"

/* to = with OP (from >>> bits), where bits count modulo 32. */
.macro with_rotated op, to, with, from, bits
    .if (\bits) & 31
        \op \to, \with, \from, ror #((\bits) & 31)
    .else
        \op \to, \with, \from
    .endif
.endm

/* Exchanges the bits of `second` under the mask with those of `first` that lie `bits` higher. */
.macro exchange first, second, bits, mask, temp
    eor \temp, \second, \first, lsr #\bits
    and \temp, \temp, #\mask
    eors \second, \temp
    eor \first, \first, \temp, lsl #\bits
.endm

.macro exchange_halfwords first, second, temp
    lsrs \temp, \first, #16
    bfi \first, \second, #16, #16
    bfi \second, \temp, #0, #16
.endm

/* Applies ldr or str to the registers and consecutive words, the first at [base]. */
.macro each_word op, base, registers:vararg
    .set .Loffset, 0
    .irp register, \registers
        \op \register, [\base, #.Loffset]
        .set .Loffset, .Loffset + 4
    .endr
.endm

/* Pushes a block of 8 or 16 bytes: the r2 bytes at r3, the pad byte, and zeros. Overwrites r4 to r7. */
.macro push_padded bytes, pad
    movs r4, #0
    movs r5, #0
    .rept \bytes / 8
        push {r4, r5}
    .endr
    movs r4, r2
    movs r5, #\pad
    b .Lstore\@
.Lload\@:
    ldrb r5, [r3, r4]
.Lstore\@:
    strb r5, [sp, r4]
    subs r4, #1
    bhs .Lload\@
.endm

/* Finds the last block of the r2 bytes at r1, for a hash in which it has 0 to 16 bytes. Leaves its
 * length in r2, its address in r3, and in r4 an address at which it lies padded. Pushes 16 bytes. */
.macro find_last_block pad
    subs r3, r2, #1
    it lo
    movlo r3, #0
    bic r3, r3, #15
    subs r2, r3
    add r3, r1
    cmp r2, #16
    bne .Lshort\@
    sub sp, #16
    mov r4, r3
    b .Lfound\@
.Lshort\@:
    push_padded 16, \pad
    mov r4, sp
.Lfound\@:
.endm

#endif
