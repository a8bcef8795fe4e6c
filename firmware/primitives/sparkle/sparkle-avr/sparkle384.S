/* Sparkle384 (Beierle et al.), with Esch's injection of a block in front of it.
 *
 * The state is two halves of three branches in memory, L at Z and R at Y. A step writes the new
 * left half over R and exchanges the pointers, so the old left half becomes R without moving.
 *
 * The loop is half a step out of phase: it starts with L already through its boxes. A branch of R
 * is loaded, goes through its box, takes in the linear layer, goes through the box of the next
 * step as a branch of L, and only then is stored.
 *
 * With SPARKLE_SMALL set to 1 in sparkle-config.h, the boxes are calls and not inline.
 */
#include "alzette.inc"
#include "sparkle-config.h"

#define BRANCH_BYTES 8
#define MAX_STEPS 11

/* The XOR of the branches of L, and later its image under the function ell. */
#define sum_x 0
#define sum_y 4

/* Two banks, each an x with a y eight registers on. One holds the branch that is being worked
 * on. The other is scratch, and its y can take an immediate constant. */
#define BANK_A 8
#define BANK_B 12
#define x .Lbank
#define y (x + 8)
#define other_x (BANK_A + BANK_B - x)
#define other_y (other_x + 8)
.set .Lbank, BANK_A

/* The number of the step in the low nibble, and how many follow it in the high nibble. */
#define steps 24

/* Runs a macro on each register of a branch, with the byte's place in the branch. */
.macro each_byte action, word_x, word_y, arguments:vararg
    .irp i, 0, 1, 2, 3
        \action (\word_x + \i), \i, \arguments
    .endr
    .irp i, 0, 1, 2, 3
        \action (\word_y + \i), (4 + \i), \arguments
    .endr
.endm

.macro load register, place, half, branch
    ldd \register, \half + BRANCH_BYTES * \branch + \place
.endm

.macro store register, place, half, branch
    std \half + BRANCH_BYTES * \branch + \place, \register
.endm

.macro xor_in register, place, half, branch
    load other_x, \place, \half, \branch
    eor \register, other_x
.endm

.macro read_block register, unused:vararg
    ld \register, X+
.endm

/* ell(w) is this, and then a rotation by 16 bits that xor_sums does. */
.macro apply_ell
    .irp word, sum_x, sum_y
        eor \word + 2, \word
        eor \word + 3, \word + 1
    .endr
.endm

.macro xor_sums
    xor_word x, sum_y, 16
    xor_word y, sum_x, 16
.endm

.macro called_box index
    load_constant other_y, \index
    rcall sparkle_alzette
.endm

.macro box index
    .if SPARKLE_SMALL
        called_box \index
    .else
        load_constant other_y, \index
        alzette x, y, other_x, other_y
    .endif
.endm

/* T is set during the last linear layer, which no boxes follow. */
.macro if_last label
    .if SPARKLE_SMALL
        brts \label
    .else
        brtc 1f /* A branch cannot reach across a box. */
        rjmp \label
1:
    .endif
.endm

/* Stores the finished branch in a place of R, and goes on with the branch that was there. */
.macro exchange branch
    each_byte load, other_x, other_y, Y, \branch
    each_byte store, x, y, Y, \branch
    .if SPARKLE_SMALL
        copy_word x, other_x
        copy_word y, other_y
    .else
        .set .Lbank, other_x
    .endif
.endm

/* XORs the linear map M of the 16 bytes at X into L, and permutes.
 *
 * r24 is 16 times one less than the number of steps, of which there are at most MAX_STEPS.
 * Z and Y point at L and R, before and after. Every other register is overwritten, r1 too.
 */
    .section .text.sparkle384_absorb, "ax", @progbits
    .global sparkle384_absorb
    .type sparkle384_absorb, @function
sparkle384_absorb:
    ldi below_top_bit, 0x7F
    clt

    /* The block joins each branch of L on the way to its first box. */
    each_byte read_block, sum_x, sum_y
    each_byte read_block, x, y
    xor_word sum_x, x
    xor_word sum_y, y
    apply_ell
    each_byte xor_in, x, y, Z, 1
    xor_sums
    called_box 1
    each_byte store, x, y, Z, 1

    each_byte load, x, y, Z, 2
    xor_sums
    called_box 2
    each_byte store, x, y, Z, 2

    sbiw XL, 2 * BRANCH_BYTES
    each_byte read_block, x, y
    each_byte xor_in, x, y, Z, 0
    ldi XL, lo8(sparkle_step_constants)
    ldi XH, hi8(sparkle_step_constants)
    movw other_x, ZL
    rjmp .Lfinish_branch_0

.Lstep:
    subi steps, 0x10 - 1
    brcc 1f
    set

    /* R0 becomes L2. The old L0 is still in the registers. */
1:  copy_word sum_x, x
    copy_word sum_y, y
    each_byte load, x, y, Y, 0
    box 3
    xor_word x, sum_x
    xor_word y, sum_y
    each_byte xor_in, sum_x, sum_y, Z, 1
    each_byte xor_in, sum_x, sum_y, Z, 2
    apply_ell
    xor_sums
    if_last .Lbranch_2_done
    box 2
.Lbranch_2_done:

    /* R2 becomes L1. */
    exchange 2
    box 5
    each_byte xor_in, x, y, Z, 2
    xor_sums
    if_last .Lbranch_1_done
    mov other_y, steps
    andi other_y, 0x0F
    eor y, other_y
    box 1
.Lbranch_1_done:

    /* R1 becomes L0. The new L's address waits in other_x while Z reads the step's constant. */
    exchange 1
    box 4
    each_byte xor_in, x, y, Z, 1
    movw other_x, YL
    movw YL, ZL
.Lfinish_branch_0:
    xor_sums
    if_last .Ldone
    movw ZL, XL
    .irp i, 0, 1, 2, 3
        lpm other_y, Z+
        eor y + \i, other_y
    .endr
    movw XL, ZL
    movw ZL, other_x
    box 0
    each_byte store, x, y, Z, 0
    rjmp .Lstep

.Ldone:
    movw ZL, other_x
    each_byte store, x, y, Z, 0
    ret
    .size sparkle384_absorb, . - sparkle384_absorb

    .type sparkle_alzette, @function
sparkle_alzette:
    alzette x, y, other_x, other_y
    ret
    .size sparkle_alzette, . - sparkle_alzette

/* The constant of each of the MAX_STEPS steps. */
    .section .progmem.sparkle_step_constants, "a", @progbits
sparkle_step_constants:
    step_constants
