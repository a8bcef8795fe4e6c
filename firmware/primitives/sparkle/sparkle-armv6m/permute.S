/* void sparkle384_permute(uint32_t state[12], uint8_t steps), for at most 11 steps.
 *
 * A box needs all eight low registers, four of them for the amounts of its rotations. The left half
 * waits in the high registers and the right half on the stack. A branch of the right half goes from
 * its box straight through the linear layer, so that it is loaded only once in a step. */
#include "sparkle_constants.inc"
#include "thumb.inc"

#define X r0
#define Y r1
#define CONSTANT r2
#define TEMP r3
#define BY_16 r4
#define BY_17 r5
#define BY_24 r6
#define BY_31 r7

#define LEFT0 r8, r9
#define LEFT1 r10, r11
#define LEFT2 r12, lr

/* The frame, in which the first five are pairs of an x and a y. */
RIGHT0 = 0
RIGHT1 = 8
RIGHT2 = 16
BOXED_LEFT2 = 24
ELL = 32 /* what the x words and the y words take in */
STEP = 40
STATE = 44
STEPS = 48
FRAME_BYTES = 52

.macro with_rotated op, to, from, amount
    movs TEMP, \from
    rors TEMP, \amount
    \op \to, TEMP
.endm

.macro alzette index
    ldr CONSTANT, .Lconstants + 4 * \index
    with_rotated adds, X, Y, BY_31
    with_rotated eors, Y, X, BY_24
    eors X, CONSTANT
    with_rotated adds, X, Y, BY_17
    with_rotated eors, Y, X, BY_17
    eors X, CONSTANT
    adds X, Y
    with_rotated eors, Y, X, BY_31
    eors X, CONSTANT
    with_rotated adds, X, Y, BY_24
    with_rotated eors, Y, X, BY_16
    eors X, CONSTANT
.endm

.macro move_pair to_x, to_y, from_x, from_y
    mov \to_x, \from_x
    mov \to_y, \from_y
.endm

.macro pair op, x, y, offset
    \op \x, [sp, #\offset]
    \op \y, [sp, #\offset + 4]
.endm

.macro add_pair
    eors X, CONSTANT
    eors Y, TEMP
.endm

.macro ell word
    lsls TEMP, \word, #16
    eors \word, TEMP
    rors \word, BY_16
.endm

/* With a branch of the left half in CONSTANT and TEMP, which takes the place of the right one. */
.macro cross right
    pair str, CONSTANT, TEMP, \right
    add_pair
    pair ldr, CONSTANT, TEMP, ELL
    add_pair
.endm

begin_function sparkle384_permute
    save_registers_v6m
    push {r0, r1}
    sub sp, #STATE - 24
    ldm r0!, {r2-r7}
    move_pair LEFT0, r2, r3
    move_pair LEFT1, r4, r5
    move_pair LEFT2, r6, r7
    ldm r0!, {r2-r7}
    push {r2-r7}
    movs BY_16, #16
    movs BY_17, #17
    movs BY_24, #24
    movs BY_31, #31
    movs TEMP, #0

.Lstep:
    str TEMP, [sp, #STEP]
    lsls TEMP, #2
    adr CONSTANT, .Lconstants
    ldr CONSTANT, [CONSTANT, TEMP]
    move_pair X, Y, LEFT0
    eors Y, CONSTANT
    alzette 0
    move_pair LEFT0, X, Y

    move_pair X, Y, LEFT1
    ldr TEMP, [sp, #STEP]
    eors Y, TEMP
    alzette 1
    move_pair LEFT1, X, Y

    move_pair X, Y, LEFT2
    alzette 2
    pair str, X, Y, BOXED_LEFT2

    move_pair CONSTANT, TEMP, LEFT0
    add_pair
    move_pair CONSTANT, TEMP, LEFT1
    add_pair
    ell X
    ell Y
    pair str, Y, X, ELL

    pair ldr, X, Y, RIGHT0
    alzette 3
    move_pair CONSTANT, TEMP, LEFT0
    cross RIGHT0
    move_pair LEFT2, X, Y

    pair ldr, X, Y, RIGHT1
    alzette 4
    move_pair CONSTANT, TEMP, LEFT1
    cross RIGHT1
    move_pair LEFT0, X, Y

    pair ldr, X, Y, RIGHT2
    alzette 5
    pair ldr, CONSTANT, TEMP, BOXED_LEFT2
    cross RIGHT2
    move_pair LEFT1, X, Y

    ldr TEMP, [sp, #STEP]
    ldr CONSTANT, [sp, #STEPS]
    adds TEMP, #1
    cmp TEMP, CONSTANT
    beq .Ldone
    b .Lstep

.Ldone:
    ldr r0, [sp, #STATE]
    move_pair r2, r3, LEFT0
    move_pair r4, r5, LEFT1
    move_pair r6, r7, LEFT2
    stm r0!, {r2-r7}
    pop {r2-r7}
    stm r0!, {r2-r7}
    add sp, #FRAME_BYTES - 24
    restore_and_return_v6m

    .balign 4
.Lconstants:
    step_constants
end_function sparkle384_permute
