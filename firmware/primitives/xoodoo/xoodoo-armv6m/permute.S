/* void xoodoo_permute_words(uint32_t state[12])
 *
 * Only eight registers can compute, so a round is one sweep that takes each column through all five
 * steps. A column needs two things from the one before it: the effect of its parity, and its lane
 * of plane 1. The sweep therefore takes only the parity of column 0 and only theta of column 1,
 * does columns 2 and 3 in full, and then finishes 0 and 1. */
#include "thumb.inc"

/* Ax, Bx and Cx are lane x of planes 0, 1 and 2. Five are in high registers. */
#define A0 r8
#define A1 r9
#define A2 r10
#define A3 r11
#define B0 r12

/* The others are on the stack, with two places for lanes that the sweep overwrites too early. */
#define B1 [sp, #0]
#define B2 [sp, #4]
#define B3 [sp, #8]
#define C0 [sp, #12]
#define C1 [sp, #16]
#define C2 [sp, #20]
#define C3 [sp, #24]
#define OLD_C0 [sp, #28]
#define OLD_C1 [sp, #32]
#define STATE [sp, #36]
FRAME_BYTES = 40

/* The column at work. The registers r3 to r5 take turns as its b, the b before it and the effect. */
#define A r0
#define C r1
#define TEMP r2
#define LEFT_5 r6
#define LEFT_9 r7

.macro rotate_left word, bits, temp
    movs \temp, #32 - \bits
    rors \word, \temp
.endm

/* Turns a parity into its effect. */
.macro fold parity
    rors \parity, LEFT_5
    movs TEMP, \parity
    rors TEMP, LEFT_9
    eors \parity, TEMP
.endm

/* Adds the effect to the column. The new b ends up in `effect`, and the next effect in `b`. */
.macro theta effect, b
    eors A, \effect
    eors C, \effect
    eors \effect, \b
    eors \b, A
    eors \b, C
    fold \b
.endm

/* Chi, between the rotations of rho-west and rho-east. The new a goes to `lane_a`, and the new b
 * and c are left in TEMP and `b`. On three bits, chi may use a new bit in place of the old. */
.macro rho_chi_rho lane_a, b
    rotate_left C, 11, TEMP
    movs TEMP, A
    bics TEMP, C
    eors TEMP, \b
    bics \b, A
    eors \b, C
    bics C, TEMP
    eors C, A
    mov \lane_a, C
    rotate_left TEMP, 1, A
    rotate_left \b, 8, A
.endm

begin_function xoodoo_permute_words
    save_registers_v6m
    sub sp, #FRAME_BYTES
    str r0, STATE
    ldm r0!, {r1-r5}
    mov A0, r1
    mov A1, r2
    mov A2, r3
    mov A3, r4
    mov B0, r5
    ldm r0!, {r1-r7}
    mov r0, sp
    stm r0!, {r1-r7}
    movs LEFT_5, #32 - 5
    movs LEFT_9, #32 - 9

    .irp constant, 0x058, 0x038, 0x3C0, 0x0D0, 0x120, 0x014, 0x060, 0x02C, 0x380, 0x0F0, 0x1A0, 0x012
        .if \constant < 0x100
            movs A, #\constant
        .else
            movs A, #\constant >> 4
            lsls A, #4
        .endif
        bl .Lround
    .endr

    ldr r0, STATE
    mov r1, A0
    mov r2, A1
    mov r3, A2
    mov r4, A3
    mov r5, B0
    stm r0!, {r1-r5}
    pop {r1-r7}
    stm r0!, {r1-r7}
    add sp, #FRAME_BYTES - 28
    restore_and_return_v6m

.Lround:
    /* Column 0 takes the constant early, and gives its parity without it. */
    mov r3, A0
    eors A, r3
    mov A0, A
    mov r4, B0
    ldr C, C0
    str C, OLD_C0
    eors r3, r4
    eors r3, C
    fold r3

    mov A, A1
    ldr r4, B1
    ldr C, C1
    theta r3, r4
    mov A1, A
    str C, OLD_C1

    mov A, A2
    ldr r5, B2
    ldr C, C2
    theta r4, r5
    rho_chi_rho A2, r3
    str TEMP, B2
    str r3, C0

    mov A, A3
    ldr r3, B3
    ldr C, C3
    theta r5, r3
    rho_chi_rho A3, r4
    str TEMP, B3
    str r4, C1

    mov A, A0
    mov r4, B0
    ldr C, OLD_C0
    eors A, r3
    eors r4, r3
    eors C, r3
    rho_chi_rho A0, r5
    mov B0, TEMP
    str r5, C2

    mov A, A1
    ldr C, OLD_C1
    rho_chi_rho A1, r4
    str TEMP, B1
    str r4, C3
    bx lr
end_function xoodoo_permute_words
